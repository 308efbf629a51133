# Oesophagus and stomach
oesophageal_erosions:
  name: {zh: 食管下段黏膜破损, en: Erosions of the lower oesophagus}
  kind: imaging
  zh: [食管(下段|下端|远端)~(糜烂|破损|充血), 洛杉矶分(级|型), LA-(A|B|C|D)级]
  en: [(erosions|mucosal breaks)~(distal|lower) oesophagus, Los Angeles grade]
abnormal_acid_exposure:
  name: {zh: 食管酸暴露异常, en: Abnormal oesophageal acid exposure}
  kind: lab
  zh: [病理性酸反流, DeMeester(评分|积分)]
  en: [(increased|abnormal) acid exposure, DeMeester score]
bird_beak_sign:
  name: {zh: 鸟嘴征, en: Bird-beak narrowing}
  kind: imaging
  zh: [鸟嘴(状|样|形), 萝卜根(状|样)]
  en: [(bird|bird's) beak, beak like, rat tail]
impaired_les_relaxation:
  name: {zh: 食管下括约肌松弛障碍, en: Failed lower oesophageal sphincter relaxation}
  kind: lab
  zh: [(食管下括约肌|LES|贲门)~(松弛不良|松弛障碍|压力增高|压力升高|紧闭), 食管~蠕动(消失|减弱)]
  en: [aperistalsis, absent peristalsis, (incomplete|impaired|failure of)~relaxation~(sphincter|LES),
    (sphincter|LES)~(incomplete|impaired) relaxation]
corkscrew_oesophagus:
  name: {zh: 食管螺旋状收缩, en: Corkscrew oesophagus}
  kind: imaging
  zh: [食管~(螺旋状|串珠状收缩|同步收缩)]
  en: [corkscrew~(oesophagus|barium|appearance), (simultaneous|premature|high amplitude) contractions]
oesophageal_rings_furrows:
  name: {zh: 食管环与纵行沟, en: Oesophageal rings and furrows}
  kind: imaging
  zh: [食管~(同心环|纵行沟|气管化|嗜酸性粒细胞浸润)]
  en: [(linear|longitudinal) furrows, trachealisation, (concentric|stacked|multiple) oesophageal rings,
    eosinophils per high power field]
pharyngeal_pouch_seen:
  name: {zh: 咽食管囊袋影, en: Pharyngo-oesophageal pouch}
  kind: imaging
  zh: [食管~囊袋(状|样)]
  en: [(outpouching|pouch)~(oesophagus|pharynx|cricopharyngeus)]
oesophageal_white_plaques:
  name: {zh: 食管白色斑块, en: White oesophageal plaques}
  kind: imaging
  zh: [食管~(白色斑块|豆腐渣|白斑|白苔)]
  en: [white~plaques~oesophagus, oesophageal~white plaques]
foreign_body_seen:
  name: {zh: 食管内异物影, en: Foreign body seen in the oesophagus}
  kind: imaging
  zh: [食管~(异物影|高密度影|致密影|挂棉)]
  en: [(radiopaque|impacted) (foreign body|object)]
contrast_leak:
  name: {zh: 造影剂外漏, en: Leak of oral contrast}
  kind: imaging
  zh: [(造影剂|对比剂|碘水)(外溢|外漏|漏出)]
  en: [contrast (leak|leakage), (leak|extravasation) of (oral|water soluble) contrast]
mucosal_destruction:
  name: {zh: 黏膜中断与管壁僵硬, en: Mucosal destruction and rigid wall}
  kind: imaging
  zh: [(黏膜|粘膜|皱襞)~(中断|破坏), (管壁|胃壁|肠壁)(僵硬|僵直), 皮革(胃|样胃|状胃), 不规则充盈缺损, 腔内龛影, 半月征]
  en: [linitis plastica, leather bottle, irregular (filling defect|stricture), shouldered (stricture|margin|edge)]
malignant_looking_lesion:
  name: {zh: 菜花样或边缘隆起的溃疡性病变, en: Fungating or heaped-edge lesion}
  kind: imaging
  zh: [菜花(样|状), 火山口(样|状), (溃疡|隆起|浸润)型(肿物|病变|肿块|新生物),
    (边缘|周边|周围)(呈|)(堤状|堤样|环堤|结节状)(隆起|), 污(秽|)苔, 质脆~易出血, 不规则(巨大|)溃疡]
  en: [fungating, (heaped up|raised irregular) (edge|margin|border), (ulcerated|friable|exophytic) (mass|tumour)]
adenocarcinoma_on_biopsy:
  name: {zh: 活检见腺癌, en: Adenocarcinoma on biopsy}
  kind: imaging
  zh: [腺癌, 印戒细胞(癌|)]
  en: [adenocarcinoma, signet ring]
squamous_carcinoma_on_biopsy:
  name: {zh: 活检见鳞癌, en: Squamous carcinoma on biopsy}
  kind: imaging
  zh: [(病理|活检)~(鳞癌|鳞状细胞癌)]
  en: [(biopsy|histology|pathology)~squamous cell carcinoma]
submucosal_mass:
  name: {zh: 黏膜下肿物, en: Smooth submucosal mass}
  kind: imaging
  zh: [(黏膜|粘膜)下(隆起|肿物|肿瘤|病变|占位), (起源|来源|源)于固有肌层, (隆起|肿物)~(黏膜|表面)光滑, 桥形皱襞]
  en: [(submucosal|subepithelial|intramural) (mass|lesion|tumour)]
kit_positive_spindle_cells:
  name: {zh: CD117阳性梭形细胞, en: KIT-positive spindle cells}
  kind: imaging
  zh: [CD117, DOG-1, DOG1]
  en: [c kit, KIT positive]
cardia_mucosal_tear:
  name: {zh: 贲门黏膜纵行撕裂, en: Mucosal tear at the cardia}
  kind: imaging
  zh: [(贲门|食管胃连接|胃食管交界)~(纵行|纵形|线状)~(撕裂|裂伤|裂口)]
  en: [(tear|laceration)~(gastro oesophageal|gastroesophageal|GE) junction, longitudinal mucosal (tear|laceration)]
intrathoracic_stomach:
  name: {zh: 膈上胃囊, en: Stomach above the diaphragm}
  kind: imaging
  zh: [膈上(疝囊|胃泡|胃黏膜), 齿状线上移, (胃|胃底)~(疝入|突入)胸腔, 心影后~液平]
  en: [retrocardiac air fluid level, stomach~(above diaphragm|into chest)]
gastric_mucosal_inflammation:
  name: {zh: 胃黏膜充血水肿, en: Inflamed gastric mucosa}
  kind: imaging
  incidental: true
  zh: [(胃|胃窦|胃体)(黏膜|粘膜)~(充血|水肿|红斑|粗糙), 红白相间~红(相|)为主]
  en: [(erythematous|inflamed) (gastric|antral) mucosa, antral erythema]
gastric_erosions:
  name: {zh: 胃黏膜多发糜烂出血, en: Multiple gastric erosions}
  kind: imaging
  zh: [(胃|胃窦|胃体|胃底)(黏膜|粘膜)~(糜烂|出血点|出血灶), (胃|胃镜)~(多发|散在|弥漫)(性|)糜烂]
  en: [(gastric|multiple|antral) erosions, subepithelial haemorrhage]
gastric_mucosal_atrophy:
  name: {zh: 胃黏膜萎缩, en: Gastric mucosal atrophy}
  kind: imaging
  zh: [(黏膜|粘膜)(变薄|菲薄), 血管(网|纹理|)(透见|显露), 以白(相|)为主, (固有|)腺体(萎缩|减少), 肠(上皮|)化生, 肠化,
    皱襞(变平|变细|平坦)]
  en: [intestinal metaplasia, (gastric|glandular) atrophy, loss of gastric (rugae|folds)]
duodenal_bulb_deformity:
  name: {zh: 十二指肠球部变形, en: Deformed duodenal bulb}
  kind: imaging
  zh: [球部(变形|畸形|激惹), 球腔变形]
  en: [duodenal bulb deformity, deformed duodenal cap]
ulcer_bleeding_stigmata:
  name: {zh: 溃疡出血征象, en: Stigmata of ulcer bleeding}
  kind: imaging
  zh: [溃疡~(血痂|血凝块|渗血|裸露血管|活动性出血|喷血), Forrest, 血管(残端|裸露)]
  en: [visible vessel, adherent clot, (spurting|oozing)~ulcer]
multiple_atypical_ulcers:
  name: {zh: 多发或不典型部位溃疡, en: Multiple or distal ulcers}
  kind: imaging
  zh: [(难治性|顽固性|球后|空肠)溃疡, (胃|十二指肠)~多发(性|)溃疡, 胃(黏膜|)皱襞(粗大|肥大)]
  en: [(multiple|refractory|recurrent|postbulbar) (peptic |duodenal |gastric |)ulcers despite,
    multiple (duodenal|peptic) ulcers, jejunal ulcer, (thickened|prominent) gastric folds]
gastric_retention:
  name: {zh: 胃潴留, en: Retained gastric contents}
  kind: imaging
  zh: [胃(腔|)(明显|)扩张, 胃(内|腔内)~(潴留|食物残留), 胃排空(延迟|延缓|障碍|减慢)]
  en: [delayed gastric emptying, (dilated|distended) stomach, retained (food|gastric contents)]
pyloric_narrowing:
  name: {zh: 幽门狭窄变形, en: Narrowed pylorus}
  kind: imaging
  zh: [幽门(管|口|)~(变形|不能通过|无法通过)]
  en: [(narrowed|scarred|stenotic) pylorus]
varices:
  name: {zh: 食管胃底静脉曲张, en: Oesophageal or gastric varices}
  kind: imaging
  parents: [portal_hypertension]
  zh: [(食管|食道|胃底|食管下段|食道胃底)(-胃底|及胃底|)静脉(重度|中度|轻度|)曲张, 红色征,
    (蚯蚓|串珠|虫蚀)(状|样)充盈缺损]
  en: [(oesophageal|gastric|gastro oesophageal) varices, varices, red wale]

# Bowel and peritoneum
free_intraperitoneal_air:
  name: {zh: 膈下游离气体, en: Free intraperitoneal air}
  kind: imaging
  zh: [游离气体, 气腹, 膈下~(新月|半月|气体|积气|透亮), 腹腔(内|)积气]
  en: [pneumoperitoneum, free (air|gas), (air|gas) (under|below|beneath)~(diaphragm|hemidiaphragm),
    subdiaphragmatic (air|gas)]
bowel_fluid_levels:
  name: {zh: 肠管气液平面, en: Air-fluid levels in the bowel}
  kind: imaging
  zh: [(腹部|腹平片|腹透|肠|立位)~(液平|气液平|液气平),
    (多个|多发|数个|阶梯状|阶梯样)(大小不等的|)(气液|液气|液)平(面|)]
  en: [(multiple|stepladder|differential) air fluid levels, (abdominal|bowel)~air fluid levels,
    air fluid levels~(bowel|abdominal)]
bowel_dilatation:
  name: {zh: 肠管扩张, en: Dilated bowel}
  kind: imaging
  of: [bowel, dilatation]
  zh: [(肠管|肠腔|肠袢|小肠)(明显|)(积气|胀气|充气), (鱼肋|弹簧|鱼骨)(状|样)]
  en: [(dilated|distended) (small bowel |)loops, dilated loops of (small |)bowel]
transition_point:
  name: {zh: 肠梗阻移行点, en: Transition point}
  kind: imaging
  zh: [移行(带|点|段), 远端肠管(塌陷|萎陷)]
  en: [collapsed distal bowel]
colonic_dilatation:
  name: {zh: 结肠明显扩张, en: Markedly dilated colon}
  kind: imaging
  parents: [bowel_dilatation]
  zh: [(横|)结肠(明显|显著|高度|)(扩张|胀气|充气), (横结肠|盲肠)(直径|内径)~(6|7|8|9|10|12)cm]
  en: [(dilated|distended) (transverse |)colon, colonic (dilatation|dilation|distension), colon~dilated]
coffee_bean_sign:
  name: {zh: 咖啡豆征或漩涡征, en: Coffee-bean or whirl sign}
  kind: imaging
  parents: [bowel_dilatation]
  zh: [咖啡豆征, (漩涡|旋涡)征, 马蹄(状|形)~肠袢, 双腔(充气|)肠袢, 孤立~肠袢]
  en: [coffee bean, whirl sign, bent inner tube, (omega|inverted U) (loop|sign|shaped)]
mesenteric_vessel_occlusion:
  name: {zh: 肠系膜血管闭塞, en: Mesenteric vessel occlusion}
  kind: imaging
  zh: [肠系膜(上|)(动脉|静脉)~(充盈缺损|闭塞|不显影|中断|狭窄)]
  en: [(occlusion|thrombus|embolus|filling defect)~(superior mesenteric|SMA), (mesenteric artery|SMA) occlusion]
bowel_wall_gas:
  name: {zh: 肠壁积气, en: Gas in the bowel wall or portal vein}
  kind: imaging
  zh: [门静脉积气, 肠壁(强化减弱|无强化|囊样积气)]
  en: [pneumatosis, portal venous gas]
thumbprinting:
  name: {zh: 结肠指压痕或节段性缺血改变, en: Thumbprinting or segmental ischaemic mucosa}
  kind: imaging
  zh: [(指压痕|拇指印|指压迹), (脾曲|降结肠|乙状结肠)~(紫蓝|瘀斑|黏膜下出血)]
  en: [thumbprinting, thumb printing, splenic flexure~(thickening|oedema|ischaemia), (dusky|cyanotic) mucosa]
appendix_enlargement:
  name: {zh: 阑尾增粗, en: Swollen appendix}
  kind: imaging
  of: [appendix, enlargement]
  zh: [阑尾(区|)~(增粗|肿胀|水肿|粪石|渗出|壁增厚), 右下腹~(管状|条状|腊肠样)(低回声|结构)]
  en: [(dilated|thickened|inflamed|noncompressible|non compressible|swollen)~appendix, appendicolith, periappendiceal,
    faecalith]
intra_abdominal_collection:
  name: {zh: 腹腔包裹性积液, en: Walled-off abdominal collection}
  kind: imaging
  zh: [(膈下|盆腔|肠间|腹腔|右下腹|阑尾周围)~(包裹性积液|液性包块|混合性包块|混合回声|脓腔)]
  en: [(rim enhancing|loculated|walled off)~(collection|fluid), (subphrenic|pelvic|intra abdominal) (fluid |)collection,
    phlegmon]
colonic_diverticula:
  name: {zh: 结肠憩室, en: Colonic diverticula}
  kind: imaging
  incidental: true
  zh: [(乙状结肠|盲肠|结肠)~憩室]
  en: [diverticula, diverticulosis, diverticular disease]
  hpo: HP:0002253
pericolic_stranding:
  name: {zh: 结肠周围脂肪渗出, en: Pericolic fat stranding}
  kind: imaging
  zh: [(结肠|憩室|肠)周(围|)~(渗出|脂肪间隙模糊|脂肪密度增高)]
  en: [(pericolic|pericolonic|perisigmoid) (fat |)(stranding|inflammation), fat stranding]
continuous_colitis:
  name: {zh: 自直肠起连续弥漫的黏膜炎症, en: Continuous mucosal inflammation from the rectum}
  kind: imaging
  zh: [(直肠|结肠)~弥漫性充血, (黏膜|粘膜)~(颗粒状|颗粒样|砂纸样), 血管纹理(模糊|消失|不清|紊乱),
    多发(性|)(浅|浅表|小)溃疡, (假性|炎性)息肉, (结肠|肠管)~铅管(状|样), 结肠袋(消失|变浅), (连续性|弥漫性)浅溃疡,
    病变~连续(性|)分布]
  en: [continuous~(inflammation|ulceration)~(rectum|colon), (friable|granular)~mucosa, pseudopolyp,
    loss of (haustra|haustration|vascular pattern), lead pipe (colon|appearance)]
crypt_abscesses:
  name: {zh: 隐窝脓肿, en: Crypt abscesses}
  kind: imaging
  zh: [隐窝(炎|结构紊乱|变形), 杯状细胞减少]
  en: [cryptitis, crypt (distortion|architectural distortion)]
skip_lesions:
  name: {zh: 节段性病变与纵行溃疡, en: Skip lesions or cobblestoning}
  kind: imaging
  zh: [(鹅卵石|铺路石|卵石)(样|状|征), (纵行|纵形|裂隙状|裂隙样)溃疡, (跳跃|节段)(性|式|样)(分布|病变|狭窄|增厚),
    肠~线样征, (木梳|梳状|梳齿)征]
  en: [skip (lesion|area), cobblestone~(mucosa|ileum|colon|appearance), (linear|longitudinal|serpiginous) ulcer,
    string sign, transmural inflammation, creeping fat, cobblestoning~(ileum|colon|bowel)]
ileocaecal_lesion:
  name: {zh: 回盲部或末端回肠病变, en: Ileocaecal or terminal ileal disease}
  kind: imaging
  zh: [(回盲部|回盲瓣|回肠末端|回肠末段|末端回肠|末段回肠)~(溃疡|狭窄|增厚|变形|病变|充血)]
  en: [terminal (ileum|ileal|ileitis), ileocaecal~(thickening|ulcer|stricture)]
transverse_bowel_ulcers:
  name: {zh: 肠道环形溃疡或跳跃征, en: Transverse ileocaecal ulcers}
  kind: imaging
  zh: [(环形|环状|横行|横形|鼠咬状)溃疡, (跳跃|激惹)征, 回盲瓣~(固定开放|鱼口)]
  en: [(transverse|circumferential) ulcer, Stierlin, patulous ileocaecal valve]
pseudomembranes:
  name: {zh: 结肠伪膜, en: Colonic pseudomembranes}
  kind: imaging
  zh: [(结肠|肠镜|肠黏膜|大便)~(伪膜|假膜)]
  en: [(colonoscopy|sigmoidoscopy|colon)~(pseudomembrane|yellow plaques|yellow white plaques)]
flask_shaped_ulcers:
  name: {zh: 烧瓶样溃疡, en: Flask-shaped ulcers}
  kind: imaging
  zh: [烧瓶(状|样)溃疡, 口小底大, 溃疡间(黏膜|粘膜)正常]
  en: [flask shaped]
villous_atrophy:
  name: {zh: 小肠绒毛萎缩, en: Villous atrophy}
  kind: imaging
  zh: [绒毛(萎缩|变平|变钝), 隐窝增生]
  en: [(villous|villi) (blunting|flattening), (blunted|flattened) villi, crypt hyperplasia, scalloping~duodenal]
  hpo: HP:0011473
collagen_band_colitis:
  name: {zh: 结肠上皮下胶原带或淋巴细胞增多, en: Subepithelial collagen band or lymphocytosis}
  kind: imaging
  zh: [胶原带增厚, 上皮内淋巴细胞增多]
  en: [(subepithelial|thickened) collagen (band|layer), intraepithelial (lymphocytes|lymphocytosis)]
rectal_telangiectasia:
  name: {zh: 直肠黏膜毛细血管扩张, en: Rectal telangiectasia}
  kind: imaging
  zh: [直肠~毛细血管扩张]
  en: [rectal~telangiectasia, telangiectasia~rectum]
pelvic_radiotherapy:
  name: {zh: 盆腔放疗史, en: Previous pelvic radiotherapy}
  kind: history
  zh: [(盆腔|宫颈癌|前列腺癌|直肠癌|内膜癌)~(放疗|放射治疗|放化疗)]
  en: [pelvic (radiation|radiotherapy|irradiation), (radiotherapy|radiation therapy) for~(prostate|cervical|rectal)]
polyp_seen:
  name: {zh: 内镜见息肉样隆起, en: Polypoid lesion at endoscopy}
  kind: imaging
  zh: [息肉(样|状)(隆起|新生物|肿物), (有蒂|带蒂|亚蒂|广基|无蒂|长蒂)(息肉|隆起|), 山田(I|II|III|IV|Ⅰ|Ⅱ|Ⅲ|Ⅳ)型,
    (管状|绒毛状|绒毛管状)腺瘤, (肠镜|胃镜)~息肉]
  en: [(pedunculated|sessile|adenomatous|hyperplastic) polyp, (tubular|villous|tubulovillous) adenoma]
innumerable_polyps:
  name: {zh: 结肠密布息肉, en: Innumerable colonic polyps}
  kind: imaging
  parents: [polyp_seen]
  zh: [(密布|布满|数百|上百|无数|大量)~息肉, 息肉~(密布|数百|上百)]
  en: [(hundreds|thousands|innumerable|numerous|carpeted)~(polyps|adenomas)]
hamartomatous_polyps:
  name: {zh: 错构瘤性息肉, en: Hamartomatous polyps}
  kind: imaging
  parents: [polyp_seen]
  zh: [错构瘤(样|型)息肉]
  en: [hamartomatous]
  hpo: HP:0004390
apple_core_lesion:
  name: {zh: 结肠环形狭窄, en: Apple-core lesion}
  kind: imaging
  parents: [colon_mass]
  zh: [苹果核(征|样), (肠腔|结肠)~环(形|周|状)(狭窄|生长|增厚)]
  en: [apple core, (annular|circumferential|constricting) (mass|lesion|tumour)]
peritoneal_thickening:
  name: {zh: 腹膜增厚, en: Peritoneal thickening}
  kind: imaging
  zh: [腹膜~(增厚|粟粒)]
  en: [peritoneal tubercles, thickened peritoneum]
non_clotting_peritoneal_blood:
  name: {zh: 腹腔穿刺抽出不凝血, en: Blood on abdominal tap}
  kind: sign
  zh: [(腹腔穿刺|腹穿)~(不凝血|不凝固|血液), 腹腔(内|)积血, 血腹]
  en: [haemoperitoneum, positive FAST, FAST~positive, (fluid|blood) in~(Morison|Morison's|splenorenal)]
turbid_peritoneal_fluid:
  name: {zh: 腹腔穿刺液浑浊, en: Turbid peritoneal fluid}
  kind: lab
  zh: [(腹腔穿刺|腹穿|腹水)~(浑浊|混浊|脓性|脓液|食物残渣|胆汁|粪臭)]
  en: [(cloudy|turbid|purulent) (ascitic|peritoneal) fluid]
bloody_ascites:
  name: {zh: 血性腹水, en: Blood-stained ascites}
  kind: lab
  parents: [ascites]
  zh: [(腹腔穿刺|腹穿|腹水)~(血性|淡红|洗肉水)]
  en: [(bloody|blood stained|haemorrhagic|serosanguineous) (ascites|ascitic fluid|peritoneal fluid)]
exudative_ascites:
  name: {zh: 渗出性腹水, en: Exudative ascites}
  kind: lab
  parents: [ascites]
  zh: [腹水~(渗出液|草黄色|淋巴细胞为主|ADA|腺苷脱氨酶)]
  en: [(low SAAG|lymphocytic ascites), ascitic~(lymphocytes|adenosine deaminase|exudate)]
neutrocytic_ascites:
  name: {zh: 腹水中性粒细胞增多, en: Neutrophils in ascitic fluid}
  kind: lab
  parents: [ascites]
  zh: [腹水~(多形核|中性粒|多核细胞|培养阳性), 多形核(白|)细胞~(250|300|400|500|600|800)]
  en: [(ascitic|paracentesis|peritoneal fluid)~(neutrophil|polymorphonuclear|PMN)]
splenic_laceration:
  name: {zh: 脾实质裂伤或包膜下血肿, en: Splenic tear or haematoma}
  kind: imaging
  zh: [脾(脏|)~(包膜不连续|包膜连续性中断|包膜下血肿|密度不均|回声不均), 脾周(积液|积血|血肿)]
  en: [perisplenic (fluid|haematoma|blood), (splenic|spleen)~(subcapsular|haematoma)]
hepatic_laceration:
  name: {zh: 肝实质裂伤或包膜下血肿, en: Liver tear or haematoma}
  kind: imaging
  zh: [肝(脏|)~(包膜不连续|包膜连续性中断|包膜下血肿|实质内血肿), 肝周(积血|血肿), 肝~(不规则|条片状|裂隙状)低密度影]
  en: [perihepatic (haematoma|blood), (hepatic|liver)~(subcapsular haematoma|haematoma)]
retroperitoneal_air:
  name: {zh: 腹膜后积气, en: Retroperitoneal gas}
  kind: imaging
  zh: [腹膜后~(气体|气泡|花斑状), 腰大肌(轮廓|影)模糊]
  en: [retroperitoneal air]

# Liver, bile ducts and pancreas
cirrhotic_liver:
  name: {zh: 肝脏缩小表面不平, en: Shrunken nodular liver}
  kind: imaging
  zh: [肝(脏|)(体积|)(明显|)缩小, 肝~(锯齿状|波浪状|比例失调|欠光滑|不光滑), 肝裂增宽, 假小叶, 再生结节]
  en: [(nodular|shrunken|cirrhotic) liver, liver~(nodular|shrunken), nodular (hepatic |)(contour|surface),
    regenerative nodules]
coarse_liver_echo:
  name: {zh: 肝实质回声增粗, en: Coarse liver texture}
  kind: imaging
  incidental: true
  zh: [肝~(回声|光点)(增粗|粗糙|不均), 肝(脏|实质|)弥漫性(病变|改变|损害), 实质回声增粗]
  en: [coarse~(echotexture|liver)]
bright_liver:
  name: {zh: 肝脏脂肪浸润表现, en: Bright or low-density liver}
  kind: imaging
  incidental: true
  zh: [肝~回声(细密|弥漫性增强|增强), (远场|后方|后场)(回声|)衰减, 明亮肝, 肝(脏|)密度(普遍|弥漫性|)(减低|降低),
    肝细胞脂肪变]
  en: [(echogenic|hyperechoic) liver, (increased|diffuse)~(hepatic|liver) echogenicity, macrovesicular steatosis,
    fatty infiltration]
portal_hypertension:
  name: {zh: 门静脉高压, en: Portal hypertension}
  kind: imaging
  zh: [门脉高压(症|), 门静脉高压症, (门静脉|门脉|脾静脉)(主干|内径|)(增宽|扩张|增粗), 侧支循环(开放|形成)]
  en: [dilated portal vein, portosystemic collaterals, portal hypertensive]
  hpo: HP:0001409
portal_vein_thrombus:
  name: {zh: 门静脉栓子, en: Portal vein thrombus}
  kind: imaging
  zh: [(门静脉|门脉)~(癌栓|瘤栓|血栓|充盈缺损)]
  en: [portal vein (thrombosis|invasion), tumour thrombus]
hepatic_vein_obstruction:
  name: {zh: 肝静脉或下腔静脉阻塞, en: Hepatic vein or caval obstruction}
  kind: imaging
  zh: [(肝静脉|下腔静脉)~(闭塞|狭窄|阻塞|隔膜|血栓), 尾状叶(增大|肥大)]
  en: [hepatic vein~(occlusion|obstruction|thrombus), (absent|no) flow~hepatic vein,
    caudate (lobe |)(hypertrophy|enlargement)]
washout_enhancement:
  name: {zh: 快进快出强化, en: Arterial enhancement with washout}
  kind: imaging
  parents: [liver_mass]
  zh: [快进快出, 动脉期~强化~(减退|廓清|消退), 假包膜,
    (门脉期|门静脉期|静脉期|延迟期)~(强化减退|廓清|强化减低|强化下降)]
  en: [arterial~enhancement~washout, (venous|delayed) (phase |)washout]
centripetal_enhancement:
  name: {zh: 向心性填充强化, en: Peripheral nodular fill-in}
  kind: imaging
  parents: [liver_mass]
  zh: [(快|早|慢)(进|出)(慢出|晚归), 向心性(强化|填充|充填), (边缘|周边)结节(状|样)强化, 灯泡征, 肝~高回声(结节|团|区)]
  en: [peripheral nodular enhancement, centripetal (fill in|filling|enhancement),
    hyperechoic (liver|hepatic) (lesion|mass)]
multiple_liver_lesions:
  name: {zh: 肝内多发占位, en: Multiple liver lesions}
  kind: imaging
  parents: [liver_mass]
  zh: [肝(内|脏|)~多发~(占位|结节|低密度|肿块|低回声), 牛眼征]
  en: [multiple~(liver|hepatic) (lesions|masses|nodules), multiple~(lesions|masses)~liver]
liver_abscess_cavity:
  name: {zh: 肝内液化脓腔, en: Liquefied liver lesion}
  kind: imaging
  parents: [liver_mass]
  zh: [肝~(液性暗区|液化|脓腔|液平|蜂窝状), 双环征, 肝~环形强化, 肝~(分隔|气体影|气泡)]
  en: [(rim enhancing|hypoechoic|multiloculated|fluid filled)~(liver|hepatic),
    (liver|hepatic)~(rim enhancement|fluid collection)]
anchovy_pus:
  name: {zh: 巧克力色脓液, en: Anchovy-paste pus}
  kind: lab
  zh: [(巧克力|棕褐|咖啡)(色|样)脓, 果酱样脓]
  en: [anchovy, chocolate (brown|coloured) (pus|fluid)]
daughter_cysts:
  name: {zh: 囊内子囊或囊壁钙化, en: Daughter cysts or calcified wall}
  kind: imaging
  parents: [liver_cyst]
  zh: [子囊, 囊中囊, 囊壁钙化, 水上浮莲, 囊砂, 双层壁]
  en: [daughter cyst, water lily sign, hydatid sand, calcified cyst wall]
interface_hepatitis:
  name: {zh: 界面性肝炎, en: Interface hepatitis}
  kind: imaging
  zh: [界面炎, (玫瑰花环|玫瑰花结), 汇管区~浆细胞]
  en: [piecemeal necrosis, (portal|periportal)~(plasma cell|lymphoplasmacytic)]
  hpo: HP:0032220
beaded_bile_ducts:
  name: {zh: 胆管串珠样改变, en: Beaded bile ducts}
  kind: imaging
  parents: [bile_duct_narrowing]
  zh: [胆管~(串珠|枯树枝)]
  en: [(beading|beaded)~(bile|biliary|ducts), multifocal~strictures, onion skin fibrosis,
    (ducts|biliary)~(beading|beaded)]
  hpo: HP:6000846
liver_iron_overload:
  name: {zh: 肝脏铁沉积, en: Hepatic iron overload}
  kind: imaging
  zh: [肝~(铁过载|含铁血黄素沉积), HFE基因]
  en: [(Prussian blue|Perls), C282Y, HFE]
gallbladder_stone:
  name: {zh: 胆囊内结石影, en: Stones seen in the gallbladder}
  kind: imaging
  incidental: true
  of: [gallbladder, stone]
  zh: [(胆囊|囊内|腔内)~强(回声|光团)~声影, 随体位(改变|变化|)(而|)移动, 胆泥, 泥沙样结石]
  en: [(biliary|gallbladder) sludge, echogenic~acoustic shadowing]
gallbladder_thickening:
  name: {zh: 胆囊壁增厚, en: Gallbladder wall thickening}
  kind: imaging
  of: [gallbladder, thickening]
  zh: [胆囊壁~(厚|毛糙|粗糙)]
  en: [thick walled gallbladder, gallbladder wall~thick]
  hpo: HP:0034505
pericholecystic_fluid:
  name: {zh: 胆囊壁水肿或周围积液, en: Gallbladder oedema or surrounding fluid}
  kind: imaging
  zh: [双边(征|影), 胆囊(周围|窝)~(积液|渗出), 胆囊壁水肿]
  en: [pericholecystic, gallbladder wall oedema]
shrunken_gallbladder:
  name: {zh: 胆囊萎缩, en: Shrunken gallbladder}
  kind: imaging
  zh: [胆囊(缩小|收缩功能差|收缩功能减退), 瓷化胆囊, 萎缩性胆囊]
  en: [(contracted|porcelain|fibrotic) gallbladder]
fixed_gallbladder_nodule:
  name: {zh: 胆囊壁不移动的小隆起, en: Small fixed gallbladder nodule}
  kind: imaging
  zh: [不随体位(改变|变化|)(而|)移动, 胆囊~(附壁|息肉样)~(回声|隆起|结节)]
  en: [(non mobile|immobile|non shadowing)~gallbladder]
intrahepatic_duct_stone:
  name: {zh: 肝内胆管强回声, en: Stones in intrahepatic ducts}
  kind: imaging
  parents: [bile_duct_stone]
  zh: [肝(内|左叶|右叶|左外叶)~强(回声|光团), (左|右)肝管~结石]
  en: [stones~intrahepatic (bile |)ducts]
intrahepatic_duct_dilatation:
  name: {zh: 肝内胆管扩张, en: Dilated intrahepatic ducts}
  kind: imaging
  parents: [bile_duct_dilatation]
  zh: [肝内(外|)胆管(明显|轻度|广泛|)扩张, 软藤(征|样)]
  en: [intrahepatic~(dilatation|dilation), dilated intrahepatic]
hilar_biliary_mass:
  name: {zh: 肝门部占位, en: Mass at the liver hilum}
  kind: imaging
  parents: [bile_duct_mass]
  zh: [肝门(部|区|)~(占位|肿块|肿物|狭窄|截断|梗阻)]
  en: [(mass|stricture)~(hepatic|liver) hilum, (mass|stricture)~confluence]
double_duct_sign:
  name: {zh: 双管征, en: Double-duct sign}
  kind: imaging
  parents: [bile_duct_dilatation, pancreas_dilatation]
  zh: [胆(管|总管)(及|和|、)(主|)胰管~扩张, 胆胰管扩张]
  en: [double duct, dilated~bile~pancreatic duct]
ampullary_mass:
  name: {zh: 十二指肠乳头肿物, en: Mass at the ampulla}
  kind: imaging
  parents: [duodenum_mass]
  zh: [(十二指肠乳头|壶腹部|壶腹周围)~(肿物|占位|新生物|肿块|隆起)]
  en: [(ampullary|periampullary) (mass|lesion)]
worm_in_bile_duct:
  name: {zh: 胆管内虫体影, en: Worm in the bile duct}
  kind: imaging
  zh: [(胆管|胆总管)~(平行|双线|条索|虫体|等号), 平行(双边|强光带|光带)]
  en: [(tubular|linear)~(structure|filling defect)~bile duct]
pancreas_effusion:
  name: {zh: 胰周渗出, en: Peripancreatic fluid or stranding}
  kind: imaging
  of: [pancreas, effusion]
  zh: [(胰周|胰腺周围)~(渗出|模糊|积液), 胰腺~(肿胀|水肿|坏死|轮廓模糊|边缘模糊|边界不清)]
  en: [peripancreatic (fat |)(stranding|fluid|inflammation|oedema), (oedematous|swollen|inflamed) pancreas,
    pancreatic (necrosis|oedema)]
pancreatic_calcification:
  name: {zh: 胰腺钙化, en: Pancreatic calcification}
  kind: imaging
  zh: [胰(腺|头|体|区)~钙化, 胰腺萎缩, 胰管~串珠]
  en: [calcification~pancreas, pancreas~calcification, chain of lakes, atrophic pancreas]
  hpo: HP:0005213
pancreatic_laceration:
  name: {zh: 胰腺断裂或血肿, en: Pancreatic tear}
  kind: imaging
  zh: [胰(腺|颈|体)~(连续性中断|断裂|血肿)]
  en: [(transection|laceration)~pancreas]

# Stool microbiology
shigella_isolated:
  name: {zh: 粪便检出志贺菌, en: Shigella in stool}
  kind: lab
  zh: [志贺(氏|)(菌|杆菌), 痢疾杆菌]
  en: [Shigella]
enteric_pathogen_isolated:
  name: {zh: 粪便或食物检出致病菌, en: Food-borne pathogen isolated}
  kind: lab
  zh: [副溶血(性|)弧菌, 空肠弯曲菌, (鼠伤寒|肠炎)沙门(氏|)菌, 蜡样芽(孢|胞)杆菌]
  en: [Campylobacter, Vibrio parahaemolyticus, Bacillus cereus, Salmonella (enteritidis|typhimurium)]
vibrio_cholerae_seen:
  name: {zh: 检出霍乱弧菌, en: Vibrio cholerae in stool}
  kind: lab
  zh: [霍乱弧菌, (穿梭|流星)(状|样)运动, 鱼群(状|样)排列, (动力|制动)试验]
  en: [Vibrio cholerae, darting motility, comma shaped]
amoebae_seen:
  name: {zh: 检出阿米巴, en: Entamoeba detected}
  kind: lab
  zh: [阿米巴(滋养体|包囊|原虫|抗体), 溶组织(内|)阿米巴]
  en: [Entamoeba, trophozoites~(erythrocytes|red blood cells), amoebic serology]
giardia_seen:
  name: {zh: 检出贾第虫, en: Giardia detected}
  kind: lab
  zh: [贾第(鞭毛|)虫(滋养体|包囊|抗原)]
  en: [Giardia (cysts|antigen|trophozoites|lamblia), pear shaped trophozoites]
positive_hydrogen_breath_test:
  name: {zh: 氢呼气试验阳性, en: Positive hydrogen breath test}
  kind: lab
  zh: [氢呼气试验]
  en: [hydrogen breath test]
  hpo: HP:6000259
raised_urinary_hiaa:
  name: {zh: 尿5-羟吲哚乙酸升高, en: Raised urinary 5-HIAA}
  kind: lab
  zh: [5-羟吲哚乙酸]
  en: [5 HIAA, hydroxyindoleacetic acid]

# Rarer results
bezoar_seen:
  name: {zh: 胃内可移动团块, en: Mobile mass in the stomach}
  kind: imaging
  zh: [胃(内|腔内|腔)~(黑褐色|黄褐色|可移动|游离)~(团块|结石|硬块)]
  en: [mottled~(gastric|intragastric) mass]
twisted_stomach:
  name: {zh: 胃旋转异常, en: Rotated stomach}
  kind: imaging
  zh: [胃大弯~(翻转|上翻), 双胃泡, 胃管~(不能|无法|难以)(插入|置入)]
  en: [upside down stomach, (unable|inability|failure) to pass nasogastric]
low_stomach:
  name: {zh: 胃位置低垂, en: Low-lying stomach}
  kind: imaging
  zh: [(胃小弯|角切迹|胃角)~髂(嵴|棘)连线, 无力型胃]
  en: [stomach~below iliac crest]
duodenal_compression:
  name: {zh: 十二指肠水平部受压, en: Compressed third part of the duodenum}
  kind: imaging
  zh: [笔杆(征|样), 十二指肠(水平部|水平段|横段)~(受压|压迹), 肠系膜上动脉~夹角]
  en: [aortomesenteric (angle|distance), compression~third (part|portion) of duodenum]
duodenal_pouch:
  name: {zh: 十二指肠囊袋影, en: Duodenal outpouching}
  kind: imaging
  incidental: true
  zh: [(十二指肠|乳头旁)~囊袋]
  en: [outpouching~duodenum]
stomal_ulcer_seen:
  name: {zh: 吻合口黏膜溃疡, en: Ulcer at a gastric anastomosis}
  kind: imaging
  zh: [吻合口~(龛影|见溃疡|白苔)]
  en: [ulcer~(gastrojejunal|anastomosis)]
gut_eosinophils:
  name: {zh: 胃肠黏膜嗜酸性粒细胞浸润, en: Eosinophils in the gut wall}
  kind: imaging
  zh: [(胃|肠|黏膜|腹水)~嗜酸(性|)粒细胞(浸润|增多)]
  en: [eosinophilic infiltration~(stomach|duodenum|bowel|mucosa)]
pas_positive_macrophages:
  name: {zh: PAS阳性巨噬细胞, en: PAS-positive macrophages}
  kind: imaging
  zh: [PAS~巨噬细胞]
  en: [(PAS|periodic acid Schiff)~macrophages, Tropheryma]
omental_caking:
  name: {zh: 网膜饼或腹膜结节, en: Omental cake or peritoneal nodules}
  kind: imaging
  parents: [peritoneal_thickening]
  zh: [网膜~(饼|污垢), 腹膜~多发结节, 腹水~(癌细胞|肿瘤细胞)]
  en: [omental (cake|caking), peritoneal (nodules|deposits|implants), malignant cells~ascit]
retroperitoneal_mass:
  name: {zh: 腹膜后占位, en: Retroperitoneal mass}
  kind: imaging
  zh: [腹膜后~(肿块|肿物|包块|占位)]
  en: [mass~retroperitoneum]
  hpo: HP:6000285
pericolic_fatty_lesion:
  name: {zh: 结肠旁脂肪密度病灶, en: Oval fatty lesion beside the colon}
  kind: imaging
  zh: [结肠旁~脂肪密度, 戒指征]
  en: [(oval|ovoid)~fat density, hyperattenuating ring]
pneumobilia:
  name: {zh: 胆道积气, en: Gas in the bile ducts}
  kind: imaging
  zh: [(胆管|胆囊|胆道)(内|)(积气|气体影)]
  en: [pneumobilia, (air|gas) in biliary tree, Rigler triad]
ectopic_gallstone:
  name: {zh: 肠腔内结石影, en: Gallstone in the bowel}
  kind: imaging
  zh: [(回肠|空肠|小肠|肠腔)(内|)~结石影]
  en: [(stone|gallstone)~(ileum|ileocaecal valve|jejunum)]
cystic_bile_duct:
  name: {zh: 胆总管囊状扩张, en: Cystic dilatation of the bile duct}
  kind: imaging
  parents: [bile_duct_dilatation]
  zh: [(胆总管|胆管)~(囊状|囊性|梭形|球形)扩张]
  en: [(cystic|fusiform) (dilatation|dilation)~bile duct]
blood_from_papilla:
  name: {zh: 十二指肠乳头出血, en: Blood from the papilla}
  kind: imaging
  zh: [(十二指肠乳头|T管)~(流血|血液|鲜血|血性|血凝块)]
  en: [blood~(ampulla|duodenal papilla)]
central_scar_lesion:
  name: {zh: 肝内结节伴中央瘢痕, en: Liver lesion with a central scar}
  kind: imaging
  parents: [liver_mass]
  zh: [中央(星状|星芒状|)瘢痕, 轮辐(状|样)]
  en: [central (stellate |)scar, spoke wheel]
sausage_pancreas:
  name: {zh: 胰腺腊肠样肿大, en: Sausage-shaped pancreas}
  kind: imaging
  parents: [pancreas_enlargement]
  zh: [胰腺~腊肠]
  en: [sausage~pancreas, capsule like rim]
splenic_wedge:
  name: {zh: 脾内楔形低密度影, en: Wedge-shaped splenic defect}
  kind: imaging
  zh: [脾~(楔形|三角形)~(低密度|低回声|无强化)]
  en: [wedge shaped~(spleen|splenic)]
bowel_in_chest:
  name: {zh: 胸腔内见胃肠影, en: Gut in the chest}
  kind: imaging
  zh: [胸(腔|部)(内|)~(肠鸣音|胃泡|肠管|肠袢), 膈肌(连续性|)(中断|缺损)]
  en: [bowel (sounds|loops)~(chest|hemithorax|thorax), nasogastric tube~(chest|hemithorax)]

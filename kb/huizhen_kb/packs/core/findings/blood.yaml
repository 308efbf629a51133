# Bleeding, and what the smear, marrow and node show.
bleeding_tendency:
  name: {zh: 出血倾向, en: Bleeding tendency}
  zh: [(容易|易)出血, 出血不止, (皮肤|)(黏|粘)膜出血, 多部位出血, 止血困难]
  en: [bleed easily, easy bleeding, bleeding (diathesis|disorder), mucosal bleeding, mucocutaneous bleeding]
  hpo: HP:0001892
easy_bruising:
  name: {zh: 皮肤易瘀斑, en: Easy bruising}
  parents: [bruising]
  zh: [(容易|易)(淤青|瘀青|青紫|出现瘀斑), (皮肤|全身|四肢)~(瘀斑|淤斑), 青一块紫一块, 自发性瘀斑,
    (轻微|轻轻|稍微|稍)(一|)(碰|磕碰|碰撞)~(青紫|青|瘀斑|淤青), (莫名|无故)~(淤青|青紫|瘀斑)]
  en: [bruise easily, easy bruisability, (unexplained|spontaneous|multiple|scattered) (bruise|ecchymoses),
    bruises~(slightest|no reason|without injury|no injury|without trauma|cannot account|cannot explain|can't explain|out of nowhere),
    bruises~(all over|arms and legs), (keeps finding|covered in|lots of|frequent) bruises]
  hpo: HP:0000978
prolonged_bleeding:
  name: {zh: 伤后或术后出血不止, en: Prolonged bleeding after injury}
  parents: [bleeding_tendency]
  zh: [(拔牙|外伤|手术|伤口|碰伤|割伤)~(出血不止|流血不止|渗血不止|不易止血),
    (拔牙|换牙|伤口|割破|外伤|手术)~(出血难止|血止不住|止不住血|出血时间长)]
  en: [(prolonged|excessive) bleeding, bleeding~after~(extraction|circumcision|dental|minor),
    cuts~(long time|ages|forever)~stop, (bled|bleeds) for (hours|days), bleeding~(would not|won't|wouldn't) stop]
puncture_site_oozing:
  name: {zh: 穿刺部位渗血, en: Oozing from puncture sites}
  kind: sign
  parents: [bleeding_tendency]
  zh: [(穿刺|注射|针眼|针刺)(部位|处|点|)~(渗血|瘀斑|出血), 血(液|)不凝]
  en: [(oozing|bleeding)~(venipuncture|puncture|IV|cannula|catheter) site]
haemarthrosis:
  name: {zh: 关节或肌肉出血, en: Joint or muscle bleeding}
  kind: sign
  parents: [bleeding_tendency]
  zh: [关节(腔|内|)(出血|积血|血肿), (肌肉|深部|肌内)(血肿|出血)]
  en: [haemarthrosis, haemarthroses, bleeding into~(joint|muscle), (muscle|intramuscular) haematoma]
haemoglobinuria:
  name: {zh: 酱油色尿, en: Haemoglobinuria}
  zh: [血红蛋白尿, (尿|小便)~(酱油|葡萄酒), 酱油(样|色)(尿|小便)]
  en: [(black|port wine) urine, urine~(dark|black)~morning]
  hpo: HP:0003641
pica:
  name: {zh: 异食癖, en: Pica}
  zh: [异(食|嗜), (喜|爱)(吃|食)~(泥土|冰块|生米|墙皮), 啃(墙|土), 嚼冰]
  en: [pagophagia, (crave|chew|eat)~(ice|dirt|clay), ice (craving|chewing|cubes)]
  hpo: HP:0011856
gum_hypertrophy:
  name: {zh: 牙龈增生, en: Gum hypertrophy}
  kind: sign
  parents: [gum_swelling]
  zh: [(牙龈|齿龈)(增生|肥厚|浸润)]
  en: [gingival (hypertrophy|hyperplasia)]
  hpo: HP:0000212
plethora:
  name: {zh: 多血质面容, en: Plethora}
  kind: sign
  zh: [多血质, (面色|皮肤|颜面)(红紫|绛红|紫红|暗红), 面如醉酒]
  en: [plethoric, ruddy, (florid|red) complexion]
  hpo: HP:0001050
aquagenic_itch:
  name: {zh: 浴后瘙痒, en: Itch after bathing}
  parents: [itch]
  zh: [(洗澡|沐浴|热水浴)后~痒]
  en: [aquagenic, (itch|pruritus|itchy)~after~(shower|bath), (shower|bath|hot water)~(makes|causes|triggers)~itch]
erythromelalgia:
  name: {zh: 红斑性肢痛, en: Erythromelalgia}
  zh: [(手足|肢端|指趾)~红~灼痛]
  en: [burning~red~(hands|feet)]
  hpo: HP:0032147
thalassaemic_facies:
  name: {zh: 地中海贫血面容, en: Thalassaemic facies}
  kind: sign
  zh: [地贫面容, 颧骨(突出|高|隆起), 额部(隆起|突出)]
  en: [chipmunk (face|facies), maxillary (overgrowth|hyperplasia), hair on end]
perifollicular_haemorrhage:
  name: {zh: 毛囊周围出血, en: Perifollicular haemorrhage}
  kind: sign
  zh: [螺旋状毛发, 毛囊角化~出血]
  en: [perifollicular, corkscrew hair]
blasts:
  name: {zh: 原始细胞增多, en: Blast cells}
  kind: lab
  test: blood_smear
  zh: [(原始|幼稚|原幼)细胞, 原始(粒|单核)细胞, 白血病细胞]
  en: [blast cell, blasts, myeloblast]
auer_rods:
  name: {zh: Auer小体或髓系标记, en: Auer rods or myeloid markers}
  kind: lab
  parents: [blasts]
  zh: [Auer小体, 奥氏小体, 棒状小体, (POX|MPO|过氧化物酶)(染色|)(强|)阳性, 非特异性酯酶]
  en: [Auer, (myeloperoxidase|MPO) positive]
promyelocytes:
  name: {zh: 异常早幼粒细胞, en: Abnormal promyelocytes}
  kind: lab
  parents: [blasts]
  zh: [早幼粒细胞, 柴捆, PML~RAR, 粗大颗粒]
  en: [promyelocyte, PML~RARA, faggot cell]
lymphoblasts:
  name: {zh: 原幼淋巴细胞增多, en: Lymphoblasts}
  kind: lab
  parents: [blasts]
  zh: [(原始|幼稚|原幼|原|幼)淋巴细胞, (POX|MPO|过氧化物酶)(染色|)阴性, (PAS|糖原)(染色|)阳性]
  en: [lymphoblast, TdT, CALLA]
myeloid_precursors:
  name: {zh: 中晚幼粒细胞增多, en: Circulating myelocytes}
  kind: lab
  test: blood_smear
  zh: [(中|晚|中晚)幼粒, 各阶段粒细胞, 幼红幼粒, 幼粒幼红]
  en: [myelocyte, metamyelocyte, leukoerythroblastic]
philadelphia_chromosome:
  name: {zh: 费城染色体或BCR-ABL阳性, en: Philadelphia chromosome}
  kind: lab
  zh: [Ph染色体, 费城染色体, BCR~ABL, (NAP|碱性磷酸酶)积分(降低|减低)]
  en: [BCR~ABL, low (LAP|leukocyte alkaline phosphatase)]
jak2_mutation:
  name: {zh: JAK2等驱动基因突变, en: JAK2 or related mutation}
  kind: lab
  zh: [JAK2, CALR]
  en: [JAK2, V617F, CALR]
smudge_cells:
  name: {zh: 涂抹细胞或成熟小淋巴细胞增多, en: Smudge cells}
  kind: lab
  test: blood_smear
  zh: [涂抹细胞, 篮(状|)细胞, 成熟(小|)淋巴细胞]
  en: [smear cell, (small mature|mature) lymphocytes]
schistocytes:
  name: {zh: 破碎红细胞, en: Schistocytes}
  kind: lab
  test: blood_smear
  zh: [红细胞碎片, 裂(红|)细胞, 盔形(红|)细胞]
  en: [helmet cell, fragmented (red cell|red blood cell|erythrocyte|RBC), red cell fragment, microangiopathic]
  hpo: HP:0001981
spherocytes:
  name: {zh: 球形红细胞, en: Spherocytes}
  kind: lab
  test: blood_smear
  zh: [小球形红细胞]
  en: [microspherocyte]
osmotic_fragility:
  name: {zh: 红细胞渗透脆性增高, en: Raised osmotic fragility}
  kind: lab
  zh: [(渗透|红细胞)脆性(试验|)(增高|增加|阳性)]
  en: [increased osmotic fragility, EMA binding]
target_cells:
  name: {zh: 靶形红细胞, en: Target cells}
  kind: lab
  test: blood_smear
  zh: [靶形细胞]
  en: [codocyte]
  hpo: HP:0034280
sickle_cells:
  name: {zh: 镰状红细胞, en: Sickled cells}
  kind: lab
  test: blood_smear
  zh: [镰(形|状)细胞, HbS]
  en: [sickled, HbS, HbSS]
heinz_bodies:
  name: {zh: 海因小体或咬痕细胞, en: Heinz bodies or bite cells}
  kind: lab
  test: blood_smear
  zh: [海因(茨|)小体, 变性珠蛋白小体]
  en: [Heinz, bite cell, blister cell]
teardrop_cells:
  name: {zh: 泪滴形红细胞, en: Teardrop cells}
  kind: lab
  test: blood_smear
  zh: [泪滴(样|状|形)]
  en: [tear drop cell, dacrocyte, teardrop]
rouleaux: {name: {zh: 红细胞缗钱状排列, en: Rouleaux}, kind: lab, test: blood_smear, zh: [缗钱], en: [rouleau]}
hypochromic_cells:
  name: {zh: 红细胞中心淡染区扩大, en: Pale-centred red cells}
  kind: lab
  test: blood_smear
  zh: [(中心|中央)(淡染|浅染|苍白)区]
  en: [pencil cell, increased central pallor]
megaloblasts:
  name: {zh: 巨幼变或分叶过多, en: Megaloblastic change}
  kind: lab
  zh: [巨幼(样|)(变|改变), 巨幼红细胞, 分叶过多, 核右移, (老浆幼核|幼核老浆), 大卵圆]
  en: [hypersegmented, megaloblast]
pnh_clone:
  name: {zh: CD55或CD59缺失, en: Loss of CD55 or CD59}
  kind: lab
  zh: [CD55, CD59, (Ham|酸溶血|蔗糖溶血|Rous)试验, FLAER]
  en: [CD55, CD59, Ham test]
low_adamts13: {name: {zh: ADAMTS13活性降低, en: Low ADAMTS13}, kind: lab, zh: [ADAMTS13], en: [ADAMTS13]}
low_g6pd:
  name: {zh: G6PD活性降低, en: Low G6PD activity}
  kind: lab
  zh: [G6PD~(降低|减低), 高铁血红蛋白还原]
  en: [(low|reduced|decreased) G6PD]
hypocellular_marrow:
  name: {zh: 骨髓增生低下, en: Hypocellular marrow}
  kind: lab
  test: bone_marrow
  zh: [(骨髓|)增生(重度|极度|明显|)(低下|减低|不良), 非造血细胞~增(多|高), 巨核细胞(缺如|未见|明显减少), 未见巨核细胞]
  en: [hypocellular, (fatty|aplastic|hypoplastic) marrow]
hypercellular_marrow:
  name: {zh: 骨髓增生明显活跃, en: Hypercellular marrow}
  kind: lab
  test: bone_marrow
  zh: [增生(明显|极度)活跃]
  en: [hypercellular]
marrow_dysplasia:
  name: {zh: 病态造血, en: Marrow dysplasia}
  kind: lab
  test: bone_marrow
  zh: [环(形|状)铁粒幼, 小巨核, 发育异常~(粒|红)系]
  en: [ring sideroblast, dyserythropoiesis, Pelger, (trilineage|multilineage) dysplasia, micromegakaryocyte]
increased_megakaryocytes:
  name: {zh: 巨核细胞增多, en: Increased megakaryocytes}
  kind: lab
  test: bone_marrow
  zh: [巨核细胞~(增多|增加|成熟障碍), 产板(型|)巨核~(减少|少)]
  en: [megakaryocytes~increased, increased megakaryocyte, megakaryocytic hyperplasia]
marrow_plasma_cells:
  name: {zh: 骨髓浆细胞增多, en: Marrow plasmacytosis}
  kind: lab
  test: bone_marrow
  zh: [(异常|原始|幼稚|克隆性)浆细胞, 浆细胞~(占|增多), 骨髓瘤细胞]
  en: [plasmacytosis, (clonal|atypical|sheets of) plasma cells, marrow~plasma cells]
marrow_fibrosis:
  name: {zh: 骨髓干抽或纤维增生, en: Dry tap or marrow fibrosis}
  kind: lab
  test: bone_marrow
  zh: [干抽, 网状纤维(增生|增多)]
  en: [dry tap, reticulin fibrosis]
absent_marrow_iron:
  name: {zh: 骨髓铁染色阴性, en: Absent marrow iron}
  kind: lab
  test: bone_marrow
  zh: [(细胞|骨髓)外铁(阴性|消失), 铁粒幼(红|)细胞(减少|消失), (老核幼浆|核老浆幼)]
  en: [absent (stainable |)iron]
haemophagocytosis:
  name: {zh: 噬血现象, en: Haemophagocytosis}
  kind: lab
  test: bone_marrow
  zh: [(噬|嗜)血细胞]
  en: [haemophagocytes]
  hpo: HP:0012156
reed_sternberg_cells:
  name: {zh: R-S细胞, en: Reed-Sternberg cells}
  kind: imaging
  test: lymph_node_biopsy
  zh: [RS细胞, 里斯细胞, 镜影细胞]
  en: [Reed Sternberg, lacunar cell]
lymphoma_histology:
  name: {zh: 淋巴结结构破坏伴异型淋巴细胞, en: Effaced node with atypical lymphoid cells}
  kind: imaging
  test: lymph_node_biopsy
  zh: [淋巴结(正常|)结构(破坏|消失), CD20(阳性|+), 星空现象]
  en: [effacement~architecture, CD20 positive, starry sky]
punched_out_lesions:
  name: {zh: 穿凿样骨质破坏, en: Punched-out bone lesions}
  kind: imaging
  zh: [(穿凿|凿孔)(样|状), 颅骨~(圆形|多发)~(缺损|透亮)]
  en: [punched out, (pepper pot|raindrop) skull, multiple lytic]
petechiae:
  name: {zh: 瘀点或紫癜, en: Petechiae or purpura}
  kind: sign
  zh: [瘀点, 淤点, 紫癜, 出血点, 紫斑, 出血性皮疹, 压之不(褪|退)色, 皮(肤|下)出血, 针尖(样|大小)(红点|出血), 小血点,
    紫(红|色|)(点子|点点|斑点), (按|压)(了|下去|着|)(也|都|)不(褪|退|消)(色|)]
  en: [petechia, petechial, purpura, purpuric, non blanching, nonblanching, (pinpoint|tiny) (red|purple) (spots|dots),
    purple spots, (red|purple) (dots|pinpricks|specks), (not|doesn't|don't) (fade|blanch)~(pressed|pressure|glass),
    blood spots, (rash|spots)~(won't|doesn't|don't|not) (fade|disappear|go)~(glass|press|tumbler)]
koilonychia:
  name: {zh: 反甲, en: Koilonychia}
  kind: sign
  zh: [匙状(甲|指), 勺状甲, 指甲~扁平, 指甲~脆, 指甲~易裂, 指甲~(凹陷|变薄)]
  en: [spoon (shaped |)nail, brittle nail, nails~(break|split|brittle|spoon|concave)]
  hpo: HP:0001598
heparin_exposure:
  name: {zh: 近期使用肝素, en: Recent heparin}
  kind: exposure
  parents: [anticoagulant_use]
  zh: [肝素, 低分子肝素, 依诺肝素]
  en: [heparin, enoxaparin, dalteparin, LMWH]
pf4_antibody:
  name: {zh: 血小板第4因子抗体阳性, en: Platelet factor 4 antibodies}
  kind: lab
  zh: [PF4抗体, HIT抗体]
  en: [PF4 antibody, anti PF4, serotonin release assay]
amyloid_deposits:
  name: {zh: 刚果红染色阳性, en: Congo red positive deposits}
  kind: imaging
  test: biopsy
  zh: [刚果红, 苹果绿]
  en: [Congo red, apple green birefringence]

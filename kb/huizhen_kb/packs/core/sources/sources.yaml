medquad-1-0000001_2-3:
  title: Adult Acute Myeloid Leukemia
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/leukemia/patient/adult-aml-treatment-pdq
  sha256: 6defdc7867c84c32ff50194ac421a2d2cf8bd4d8d767d1aa3157f54a2ed4cda1
medquad-1-0000001_4-2:
  title: Chronic Myelogenous Leukemia
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/leukemia/patient/cml-treatment-pdq
  sha256: 669bb24b4c6b3813b8f1c0a8a2ad176752fd3728d8d73813c04ba248947140e4
medquad-1-0000001_6-2:
  title: Childhood Acute Lymphoblastic Leukemia
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/leukemia/patient/child-all-treatment-pdq
  sha256: 7991ebf35669fe3a9fe29808e8db29e989687646d93a3a9c86ee60af95d89b6e
medquad-1-0000004_1-3:
  title: Adult Hodgkin Lymphoma
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/lymphoma/patient/adult-hodgkin-treatment-pdq
  sha256: 065cb43358ffe084d7fc5bc287ed2cd57560ecda5fba8e4fc16fdaa51feeef5b
medquad-1-0000004_2-4:
  title: Adult Non-Hodgkin Lymphoma
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/lymphoma/patient/adult-nhl-treatment-pdq
  sha256: 692a7e4593442be726fff93fe709b39913881fe3c7b97eab0e261b07dcaea499
medquad-1-0000004_4-2:
  title: Mycosis Fungoides and the Szary Syndrome
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/lymphoma/patient/mycosis-fungoides-treatment-pdq
  sha256: dd2d0cad7a80c0a8e7eb0716e87a07c0a3016f6f64e4dceaa1d72ec4fcec80e5
medquad-1-0000005_1-3:
  title: Anal Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/anal/patient/anal-treatment-pdq
  sha256: df836516c55ce1c5265800f554298fc5a3440e9473924155e970413ca3912a53
medquad-1-0000009_1-3:
  title: Ewing Sarcoma
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/bone/patient/ewing-treatment-pdq
  sha256: 797bc514823b6a85ea3980af63111b8eb1086aaca480ec41926b03d106825cdb
medquad-1-0000009_2-3:
  title: Osteosarcoma and Malignant Fibrous Histiocytoma of Bone
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/bone/patient/osteosarcoma-treatment-pdq
  sha256: 02372cc068a73b71d40cc14f65cc922672ca4a932b27fb4b30ed8f5b3a7c7366
medquad-1-0000013_2_1-2:
  title: Polycythemia Vera
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/myeloproliferative/patient/chronic-treatment-pdq
  sha256: 9e807f5bc3b007c8e1a4f1ee90062d492e578e5069edbba08574de0948b98ebd
medquad-1-0000013_2_2-2:
  title: Primary Myelofibrosis
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/myeloproliferative/patient/chronic-treatment-pdq
  sha256: 2afd835cb60027925ecbc5410fc6572ae0e8ad75daea0ada8c87587eea080a1a
medquad-1-0000014_1-3:
  title: Endometrial Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/uterine/patient/endometrial-treatment-pdq
  sha256: ae345160eefa651c656ad77cac3886778f4f76ec586e1937a1dbab37a9c95fc6
medquad-1-0000014_2-3:
  title: Uterine Sarcoma
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/uterine/patient/uterine-sarcoma-treatment-pdq
  sha256: f78ad024ee360650c8da3aa1323839a7346a377aef0c6d8b366c7f38cb3b159a
medquad-1-0000018_1-4:
  title: Retinoblastoma
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/retinoblastoma/patient/retinoblastoma-treatment-pdq
  sha256: 25412cb7271da13417db9a0b63cc06765ecfe2177786df5f6530066bb9b6fb63
medquad-1-0000019_1-5:
  title: Ovarian Epithelial, Fallopian Tube, and Primary Peritoneal Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/ovarian/patient/ovarian-epithelial-treatment-pdq
  sha256: acee8d70327cc625d7619d6f03d6c6cd4a11df4d0db34464d99111031246b3df
medquad-1-0000020_1-3:
  title: Gallbladder Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/gallbladder/patient/gallbladder-treatment-pdq
  sha256: 1673074aa926d1acedbcf082afa47bd22f1a3a06574a3a05681dd9149b9530f5
medquad-1-0000022_1-3:
  title: Gestational Trophoblastic Disease
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/gestational-trophoblastic/patient/gtd-treatment-pdq
  sha256: faaca8dfd6e8ed779b5aa7d572d51f034b58b4e6048278a3f711a597a327601a
medquad-1-0000024_1-3:
  title: Hypopharyngeal Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/head-and-neck/patient/hypopharyngeal-treatment-pdq
  sha256: 88699787cd7878d7f557fc68aa6297b167232d0728fe52c9398af08d5e69b9b1
medquad-1-0000024_2-3:
  title: Laryngeal Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/head-and-neck/patient/laryngeal-treatment-pdq
  sha256: b9e0a49483519adbf876babf501b08ca48bdc5bb4922da29428e2cc9cd9c4864
medquad-1-0000024_5-3:
  title: Nasopharyngeal Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/head-and-neck/patient/nasopharyngeal-treatment-pdq
  sha256: 813855e4e75baa20f1f06c9e6f4178aa1f87f643616ef4d01eb542b3fed85bad
medquad-1-0000024_6-3:
  title: Oropharyngeal Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/head-and-neck/patient/oropharyngeal-treatment-pdq
  sha256: bd0b9d471914fd695a612f7288c680bdc11f16d39dca99f569bb2a6596d12b71
medquad-1-0000024_7-3:
  title: Paranasal Sinus and Nasal Cavity Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/head-and-neck/patient/paranasal-sinus-treatment-pdq
  sha256: 35bb10d2a06496b5ccc0a84dfed91e2a5c6bd0e1efe792e15aa97a0e83edab28
medquad-1-0000026_1-1:
  title: Renal Cell Cancer
  issuer: CancerGov
  clause: information
  url: https://www.cancer.gov/types/kidney/patient/kidney-treatment-pdq
  sha256: 1d6450e0c2a37af34c4bf67906a1abf0857d4ab9d7ec64c6d0248183b26de5bd
medquad-1-0000026_2-3:
  title: Transitional Cell Cancer of the Renal Pelvis and Ureter
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/kidney/patient/transitional-cell-treatment-pdq
  sha256: 319e8f7922aa0a557ea883919d086891eb70902e1b84d998d9e2e86db20dea22
medquad-1-0000027_1-5:
  title: Breast Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/breast/patient/breast-treatment-pdq
  sha256: ae6521c7f176ae1faa98a117f83d2337a8b4b42b4177933b0feb73207d7d81fc
medquad-1-0000028_2-3:
  title: Melanoma
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/skin/patient/melanoma-treatment-pdq
  sha256: 71ba11f617ba0624a48ef4ddb0fb27be59de49a4ffc03c065951e030c06f44c5
medquad-1-0000031_1-3:
  title: Neuroblastoma
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/neuroblastoma/patient/neuroblastoma-treatment-pdq
  sha256: ffd2cefc10b4f50b07f17907b104d48a20ebe072e232480da6ede041b1476dd8
medquad-1-0000034_1-3:
  title: Penile Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/penile/patient/penile-treatment-pdq
  sha256: ab194e1e7f5d6416cdc4cb8bf6b0ee666cb96667ecd7b12c70d0b4cad3b7f995
medquad-1-0000036_1-2:
  title: Prostate Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/prostate/patient/prostate-treatment-pdq
  sha256: 69acc7e14851f6f31abd137b3ff31106a5e270757943d45a7e7ac2eda2e612a8
medquad-1-0000037_1-3:
  title: Colon Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/colorectal/patient/colon-treatment-pdq
  sha256: 19adaa52dd04936582d66253bcc2dafc157f7abf077a376e37833579c8b5249a
medquad-1-0000037_2-3:
  title: Rectal Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/colorectal/patient/rectal-treatment-pdq
  sha256: fd2bc06dd90987bc05392f98121573687644499371703aa6b6d79d22a2a4c325
medquad-1-0000039_1-3:
  title: Small Intestine Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/small-intestine/patient/small-intestine-treatment-pdq
  sha256: 05d9a108114584e523d2b5deaa7e56be42be5752e620ddb037072b8579fe55bc
medquad-1-0000043_1-2:
  title: Vulvar Cancer
  issuer: CancerGov
  clause: symptoms
  url: https://www.cancer.gov/types/vulvar/patient/vulvar-treatment-pdq
  sha256: 9f649f5c62e846f7723a3ff3f603f8de1c0c791b67792c649c9041aa1f6db77a
medquad-2-0000173-1:
  title: Adult-onset Still's disease
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/436/adult-onset-stills-disease
  sha256: 9e81e05c535878e0d5bc5ace6c1d309e6b23dd00c60f3eeac895ff439bc8ee50
medquad-2-0000241-1:
  title: Alopecia areata
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5782/alopecia-areata
  sha256: 013cf3b2f7a5a45d2d5fad1fca7af68d28fe3101df56c8e4eba38480f86c4ae6
medquad-2-0000261-1:
  title: Alport syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5785/alport-syndrome
  sha256: f377ef5cebfc1f57b2352c2d5136e33f8cb9ab4aa19730bb74b96168dfd59b70
medquad-2-0000309-1:
  title: Amyotrophic lateral sclerosis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5786/amyotrophic-lateral-sclerosis
  sha256: 705d1301323464c7c3f954c4109a9c358122fb47717803e696d0fa73a12e11f3
medquad-2-0000370-2:
  title: Ankylosing spondylitis
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/9518/ankylosing-spondylitis
  sha256: 240f04bbf726738a41a3a66a95511f825e7b4eb0bc1328eb3c96fe77afe21f60
medquad-2-0000485-1:
  title: Aspergillosis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5856/aspergillosis
  sha256: 10cfdebee020d0ffc0222d71aeb4e4ee82cc3e405a2048a127e1f1acf7296343
medquad-2-0000542-1:
  title: Autoimmune pancreatitis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/10911/autoimmune-pancreatitis
  sha256: 455b4caf19d0bebb8398f83f845f601d960543330f388607a9db2d45ee7d024e
medquad-2-0000673-2:
  title: Behcet's disease
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/848/behcets-disease
  sha256: ff76b22e8450df905b712097a71e04da4361b22450dbc79ea997108155f39450
medquad-2-0000676-1:
  title: Bell's palsy
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5906/bells-palsy
  sha256: 262e8479397c42814b539026f045f0ea560f173898aa8472dc860c02a27e89c6
medquad-2-0000871-1:
  title: Budd-Chiari syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5968/budd-chiari-syndrome
  sha256: 8bef0afac54d856c3229dad1db7b218d18e6fe537554bb5bbdbe9eb94a0aed17
medquad-2-0000872-1:
  title: Buerger disease
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5969/buerger-disease
  sha256: de5e8889d539cf9795ab671b5156bf78db2869b946e7ee705a5e72098d48a848
medquad-2-0000932-1:
  title: Carcinoid syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5994/carcinoid-syndrome
  sha256: 33fa690863f98d6416e898c2c0dc7adca5eb88be2a91e31f037842c8f1626ba4
medquad-2-0000985-2:
  title: Cat scratch disease
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/27/cat-scratch-disease
  sha256: a58847642966b32cc8a0fb1cbb3bd39774e4c40449755007e6a0c377d043ec1e
medquad-2-0001088-1:
  title: Charcot-Marie-Tooth disease
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6034/charcot-marie-tooth-disease
  sha256: 5e6390e5f1f7c3a0692239cdaad20e093d44e172a6a49a4bdc30135ddb3e88fa
medquad-2-0001318-1:
  title: Chronic fatigue syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7121/chronic-fatigue-syndrome
  sha256: 5628d12b754f7013568e8006aeed378f35b9fdab3a80a812b171665ef1ad4be8
medquad-2-0001323-1:
  title: Chronic inflammatory demyelinating polyneuropathy
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6102/chronic-inflammatory-demyelinating-polyneuropathy
  sha256: 57583147b96f6bc74acb4cfa06ca4372c6d89f06ecc365930f05b38c2dd71ccd
medquad-2-0001337-1:
  title: Churg Strauss syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6111/churg-strauss-syndrome
  sha256: d146457d712b79ce4a77678b353317c0caff6edb4e73801fa2b2c2cce15a2afb
medquad-2-0001456-2:
  title: Complex regional pain syndrome
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/4647/complex-regional-pain-syndrome
  sha256: 28192b816bfae3e1cb160eb7fa61f986baf63a97a5c082ddfd2f793548af22e2
medquad-2-0001640-2:
  title: Craniopharyngioma
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/10486/craniopharyngioma
  sha256: a70512fbfbe7485d52a3a7545b616aa08e56b95f628e59f7b5252251b98a8edd
medquad-2-0001663-1:
  title: Creutzfeldt-Jakob disease
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6956/creutzfeldt-jakob-disease
  sha256: 026cbdbc3a580be7862f24baad64b55f8c307fcb57a0c03dd74cb0ee3e2df51b
medquad-2-0001795-1:
  title: Dermatitis herpetiformis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/1917/dermatitis-herpetiformis
  sha256: 697ae7c64645301e8ff92b4ced9a8595f808939bc41bb7f378bae171520bb45d
medquad-2-0001914-1:
  title: Down syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/10247/down-syndrome
  sha256: 229f74328d34f2c5bbc4fee84c1dde6116b09acb6aa1c71c478f575b4c05098d
medquad-2-0002016-1:
  title: Ebstein's anomaly
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6313/ebsteins-anomaly
  sha256: 2d1a26dfeab65672ac00ef12de91afb46e9e4a7688482d753db2c1ef4aa1cfdd
medquad-2-0002066-2:
  title: Eisenmenger syndrome
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/6323/eisenmenger-syndrome
  sha256: c17f4fcfb4413ef2645efe49bdc943836b4ff152601af09713291dcf56c6bc7b
medquad-2-0002113-2:
  title: Eosinophilic enteropathy
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/9142/eosinophilic-enteropathy
  sha256: 2a694a87d64e6521da6172a9e29c5f5362b6308f5f05b9d8ece357705bb2090f
medquad-2-0002157-1:
  title: Erythema multiforme
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6372/erythema-multiforme
  sha256: 0f78f31e72af8d093fd5b31d57ba6a3e12bec2fd818fef08c7b8bf5fb241e142
medquad-2-0002158-1:
  title: Erythema nodosum, idiopathic
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/9260/erythema-nodosum-idiopathic
  sha256: b06ab6a208ad2057b2712dafc25523322b418168e9d73a2b9ce6fa336ed34afd
medquad-2-0002175-1:
  title: Essential tremor
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5910/essential-tremor
  sha256: f21c5d9f6e1bbab8b1f00208b4b8f618dc9bce3d68f44dd26f3c7ed1d904d1c4
medquad-2-0002374-2:
  title: Fibrous dysplasia
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/6444/fibrous-dysplasia
  sha256: 6dd75872cb605e1c9dd7af5fba26f2e98fc46e0c9d51c01d43132782cbba4137
medquad-2-0002450-1:
  title: Frontotemporal dementia
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/8436/frontotemporal-dementia
  sha256: bee093bd7049374f86fa81df4a3c87a1ce81ad9c29af047e87f2a146b5303868
medquad-2-0002527-1:
  title: Geographic tongue
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6493/geographic-tongue
  sha256: 783fe4cfca3e99c88154191470d07545844c527fdcb960c36aef325a593caf6a
medquad-2-0002595-2:
  title: Glucose-6-phosphate dehydrogenase deficiency
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/6520/glucose-6-phosphate-dehydrogenase-deficiency
  sha256: dde887626afadcf6be89eacbb00a9100e0c31abb2f94b61a76db38fdfe1b7c17
medquad-2-0002665-2:
  title: Granuloma annulare
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/6546/granuloma-annulare
  sha256: d65c6a37187628f0470c962719a273b8c7ee67c424f3a304c343d08597453790
medquad-2-0002725-1:
  title: Hansen's disease
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6886/hansens-disease
  sha256: 38e76a18225b630da9a296485ea5e5e3c710d2ba15e221bbe77824aa6df3ed53
medquad-2-0002747-2:
  title: HELLP syndrome
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/8528/hellp-syndrome
  sha256: 040eef015d41c31347ca417a913dafb6615b2cec8cc0dd9d565dacd12b1bda04
medquad-2-0002856-1:
  title: Hereditary spherocytosis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6639/hereditary-spherocytosis
  sha256: 0e967362af1c14d8d3513cdfd0728dc376a7a2d8f883c4d769f3b6bcd308b802
medquad-2-0002866-1:
  title: Herpes zoster oticus
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7525/herpes-zoster-oticus
  sha256: 42ba74237c15d3818bd8558ac77ba9f52ef069aa99a7eec22955515a83ea93cf
medquad-2-0003202-1:
  title: Infectious arthritis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6781/infectious-arthritis
  sha256: f4488393ef519bb091380a7d1a62a3415061df44e14ca63381c6f4fa5062e057
medquad-2-0003232-1:
  title: Interstitial cystitis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6787/interstitial-cystitis
  sha256: 26426f1a3a9915d08b8570fd4885630bca57838549dbb974669ba0f53ad1837c
medquad-2-0003240-1:
  title: Intrahepatic cholestasis of pregnancy
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/9804/intrahepatic-cholestasis-of-pregnancy
  sha256: e7f8ca13a7609b858b9c8330abe4d13836678279ef96fb15c26b8d4a3c6ed2ea
medquad-2-0003368-1:
  title: Keratoconus
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6824/keratoconus
  sha256: c84ab3cdc5b50935cd8fdd719cf52153b946d336ed755b45df4933ba0c75317b
medquad-2-0003401-1:
  title: Klinefelter syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/8705/klinefelter-syndrome
  sha256: ea761937b0b8cd2015bf0545c5a35fa4bb3f4903d0ca4fdaf87ab9c968aa6c4d
medquad-2-0003459-1:
  title: Lambert Eaton myasthenic syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6851/lambert-eaton-myasthenic-syndrome
  sha256: 96aedcdd717d80772e6bf90962114a282ec263569fe177ac7157ac657cac4c6c
medquad-2-0003482-1:
  title: Laryngomalacia
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6865/laryngomalacia
  sha256: 6cc912c4e1d97af72ff9885a905d15e349655d31481d8218424529bc4d32ee4b
medquad-2-0003591-1:
  title: Lichen sclerosus
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6905/lichen-sclerosus
  sha256: 9c3d552cbf3ecb9189018fd15c760230cefa32975fb220ce42ae5653440b88c3
medquad-2-0003663-1:
  title: Long QT syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6922/long-qt-syndrome
  sha256: 3cb67ed4c085cea6e16a0f16597c5d6e3ce51f41b4f688d03b4164e2f767480b
medquad-2-0003690-1:
  title: Lyme disease
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/12073/lyme-disease
  sha256: a7248c1873059cff6f27494a37979fabb6b6281b12913bf523d541fbf85d5089
medquad-2-0003751-1:
  title: Malaria
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6961/malaria
  sha256: 3c915cbcc09bc1f936de9a6881d34ad25d02fd450cd2b0291e8434a811b9ae6c
medquad-2-0003907-1:
  title: Membranous nephropathy
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/9180/membranous-nephropathy
  sha256: 885b2dc717c57d0de1905459776dee87c47ed478f3a577d34bda603cfa8dc761
medquad-2-0004053-2:
  title: Microscopic polyangiitis
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/3652/microscopic-polyangiitis
  sha256: 11296b71f99d9d9ca3e3e03e9efc085165cf680e335c1106ff4ebeccace1c7e1
medquad-2-0004097-2:
  title: Mixed connective tissue disease
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/7051/mixed-connective-tissue-disease
  sha256: 45594c5f43d217ec485f6c27ff014249b99d76003715609ec229aeb7ff084dfb
medquad-2-0004144-1:
  title: Moyamoya disease
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7064/moyamoya-disease
  sha256: a30bb25ac2af0328643ec8af16fcccc72749c39f2037830113f008d2af13bbf3
medquad-2-0004199-1:
  title: Multiple myeloma
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7108/multiple-myeloma
  sha256: e50e16e3fefe6641980db813e1b24e48cc9024424ee91e3545bbc56e0c66499d
medquad-2-0004205-1:
  title: Multiple sclerosis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/10255/multiple-sclerosis
  sha256: 6b3e2eba141ffc1b53822f831bab6e18794dc15f0635198dd02052d6c1570859
medquad-2-0004210-1:
  title: Multiple system atrophy
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7079/multiple-system-atrophy
  sha256: b9dd63d00b6524fc6631bbc3778470f74ff9f915f18a8b5959c52eb3ccb7b352
medquad-2-0004219-1:
  title: Muscular dystrophy
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7922/muscular-dystrophy
  sha256: 8ff0f4b3e3240415e0cdb9283acf2d246c153c1a628ee51c74d734e00830266a
medquad-2-0004290-1:
  title: Myotonic dystrophy
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/10419/myotonic-dystrophy
  sha256: 07810f451b3bb78d44747a2e1021ee643637bf220744f551c2e847251591e302
medquad-2-0004325-2:
  title: Necrotizing fasciitis
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/6454/necrotizing-fasciitis
  sha256: 6a93ef293fb9606c2144b38b132c0454260ea736e1c3183241317dc66f896fa7
medquad-2-0004373-1:
  title: Neurofibromatosis type 1
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7866/neurofibromatosis-type-1
  sha256: 30d903ce622a8be5fefc7353f081fbdbb7c56e535b199b7c32f2b2f9692e4767
medquad-2-0004379-1:
  title: Neuroleptic malignant syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7195/neuroleptic-malignant-syndrome
  sha256: 13ac6be43def6ef4f8e30befc44aad607c5a1fc8d8fa0fa7a882eb363a7dfe91
medquad-2-0004565-1:
  title: Optic neuritis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7320/optic-neuritis
  sha256: 0ebbdb903d38d13f085e6b1292bea334ceb233fe333679ed09f5419fbd05506f
medquad-2-0004747-1:
  title: Paroxysmal nocturnal hemoglobinuria
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7337/paroxysmal-nocturnal-hemoglobinuria
  sha256: cb202988c3d283034b16c5484f8eb76fe323d78d951dc587e5026ffbc33f5310
medquad-2-0004821-1:
  title: Perniosis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7373/perniosis
  sha256: 8afff43b50a4d1361bfdb69227d87f0e7346b1907d89dc6da2a17cd5d28d173f
medquad-2-0004833-1:
  title: Peutz-Jeghers syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7378/peutz-jeghers-syndrome
  sha256: e90a2c082b3a6b37341708cfc3dbf1e819b57348a41725d8dda57b02d50039cc
medquad-2-0004936-1:
  title: Polyarteritis nodosa
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7360/polyarteritis-nodosa
  sha256: 576f90e619c5583251ade8bc719e07d2988c625d1ec53a61b64f35642c783e75
medquad-2-0004960-2:
  title: Polymyositis
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/7425/polymyositis
  sha256: cab6ace37099fe8ec9e71c78d1cafbc51fa7b762575df55314a3b2a118ea07cb
medquad-2-0005025-1:
  title: Precocious puberty
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7446/precocious-puberty
  sha256: 9f100b209c91aa2b41f91759ce2fe957649be7611c9452977d11c34341e9aa82
medquad-2-0005068-2:
  title: Prinzmetal's variant angina
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/7465/prinzmetals-variant-angina
  sha256: 2cdc5e92e4a3cb6061c6916b4f70a5b53adee4a94cde5d3b4ebf7cdf28c98584
medquad-2-0005124-1:
  title: Prurigo nodularis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7480/prurigo-nodularis
  sha256: 4f905383d3b76a84ecd3983f965ef28fd7b90ab170b7c37eef498df25d6392db
medquad-2-0005176-1:
  title: Pulmonary alveolar proteinosis acquired
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7499/pulmonary-alveolar-proteinosis-acquired
  sha256: 100886ec033f6e3b7749d1cc4a73b8f4b29ccc9fbd92201772b8064015f477a3
medquad-2-0005208-1:
  title: Pustular psoriasis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/12813/pustular-psoriasis
  sha256: d265ec3f8daca794e9f74028a2b1706d8d36f1b0378ea87b0bc4598b99467f6b
medquad-2-0005213-1:
  title: Pyoderma gangrenosum
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7510/pyoderma-gangrenosum
  sha256: 445a2def12c1465d83a120e1b0b5ed5b8a96a5daaee7882696955e139ab5f2fa
medquad-2-0005261-1:
  title: Reactive arthritis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5693/reactive-arthritis
  sha256: 46a38e08508f6df75b5a7e4b78c51033f87f08da99aecd74eb975487816ab727
medquad-2-0005281-2:
  title: Relapsing polychondritis
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/7417/relapsing-polychondritis
  sha256: 50ac41b7578657de60b60885717eddc1a55d2deab41e010b43ebd700e6bfd6d8
medquad-2-0005360-1:
  title: Rheumatic Fever
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/5699/rheumatic-fever
  sha256: ff2c9b968f8ad9f2f3f3d281619a963f828c95d2441b1606b071011cd6391c7d
medquad-2-0005381-2:
  title: Rickets
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/5700/rickets
  sha256: 8dc37941c9abf63fb193d3496e37a730f39d379063bb03b6bb0cf8d26c3b8b2e
medquad-2-0005511-1:
  title: Scleroderma
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/10308/scleroderma
  sha256: 314458b4319cd718de55aa960a1d9ac9102754b498e3d9f7fe9c429d57272044
medquad-2-0005651-1:
  title: Sjogren syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/10252/sjogren-syndrome
  sha256: 6cb87fd75f10c19b83e65f39bfab47700d6c5a480399bfd1c9749095d032eae9
medquad-2-0005889-2:
  title: Stevens-Johnson syndrome
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/7700/stevens-johnson-syndrome
  sha256: 57d96274415b6bfc67ac48c6a28916120784ed2ba00b00a309a1270025ab10a0
medquad-2-0006001-1:
  title: Takayasu arteritis
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7730/takayasu-arteritis
  sha256: 96a160a71e5f82d94f16cf48e36be94c319cacb10842ff1e580d20deccefaada
medquad-2-0006069-1:
  title: Thoracic outlet syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7759/thoracic-outlet-syndrome
  sha256: d9abf0f1c95a9345692dcb90a628d126aa6a7efe99b2c031b2adaf13ddb2ca22
medquad-2-0006111-2:
  title: Tietze syndrome
  issuer: GARD
  clause: symptoms
  url: https://rarediseases.info.nih.gov/gard/10100/tietze-syndrome
  sha256: 52d71842a73c368d0d4f2c4b7f392675a8406ef02892b1a041651867444a413f
medquad-2-0006157-1:
  title: Transposition of the great arteries
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7795/transposition-of-the-great-arteries
  sha256: 01d71f13596b0670ecf7c733af63647d53dafb1745de60406e9dfdd23cf0e849
medquad-2-0006249-1:
  title: Turner syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7831/turner-syndrome
  sha256: 44615b45a14b679b2533729cb18bc4934dff30572ff07c149b2eed1f5952b53e
medquad-2-0006423-1:
  title: Wernicke-Korsakoff syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/6843/wernicke-korsakoff-syndrome
  sha256: 29289a007e2fd21ac53ab396262c3f748322f6ecda34a4c34b94d09225b3581e
medquad-2-0006460-1:
  title: Wolff-Parkinson-White syndrome
  issuer: GARD
  clause: information
  url: https://rarediseases.info.nih.gov/gard/7897/wolff-parkinson-white-syndrome
  sha256: 04ec37bba1a980ae767a2b6dc61f4272793d9578e9ba2ca6e3a208dde4c83358
medquad-3-0000027-1:
  title: age-related macular degeneration
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/age-related-macular-degeneration
  sha256: 47ad6e4abba5d492535f3827e4b7bd510d1496d6ddc70a4b1af428e1d5c260f7
medquad-3-0000056-1:
  title: androgenetic alopecia
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/androgenetic-alopecia
  sha256: 7e8c643b6c8a9024bdc13a90cf1cced42c1336fa727839b381c35655d8a6a37b
medquad-3-0000063-1:
  title: antiphospholipid syndrome
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/antiphospholipid-syndrome
  sha256: 5805c4af0b2f984b7a78e9aaefca4060bdd554b349e6faae988e8c5a0810608f
medquad-3-0000071-1:
  title: arrhythmogenic right ventricular cardiomyopathy
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/arrhythmogenic-right-ventricular-cardiomyopathy
  sha256: 2a4145a5887142d8f566efdb5c5d5d0d5af807cd44d36295f1cf099359274174
medquad-3-0000116-1:
  title: benign essential blepharospasm
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/benign-essential-blepharospasm
  sha256: dabde8469b74a13df2cfb1e83cda1d81870383af288443448cad9d8ecd59f213
medquad-3-0000140-1:
  title: Brugada syndrome
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/brugada-syndrome
  sha256: 32840ad0d4909561238d733df1d03135d87d008d7e6faebdfa96e86ca3bba750
medquad-3-0000168-1:
  title: cerebral cavernous malformation
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/cerebral-cavernous-malformation
  sha256: effcfaa902ec56d61bbd1e360bcffeb9b3034680dc5a731be99030521ca42e6b
medquad-3-0000262-1:
  title: cystic fibrosis
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/cystic-fibrosis
  sha256: d2816acb90ced75b0436b9c79e048e3cd6f9411502d390df44d75a9792e4f1a6
medquad-3-0000340-1:
  title: familial adenomatous polyposis
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/familial-adenomatous-polyposis
  sha256: 07aede63c80a013ebf47b55d579bfd7007d40ac296eccd6b18785f97dcfea9c2
medquad-3-0000407-1:
  title: Gilbert syndrome
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/gilbert-syndrome
  sha256: a6ae409b5d5f4a6e825c9159886a2a27ab1cedc123ae550c0d2bf07452083d8e
medquad-3-0000435-1:
  title: granulomatosis with polyangiitis
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/granulomatosis-with-polyangiitis
  sha256: 4d727172df9db562907a7bffe1ee9ae1aaaede9a80c1e92444e931734aea3f4f
medquad-3-0000443-1:
  title: Guillain-Barr syndrome
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/guillain-barre-syndrome
  sha256: dd1a2b20ff71ff3ddcb95d04116f7aa51e71667ebba6494d1502876323811d47
medquad-3-0000480-1:
  title: hidradenitis suppurativa
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/hidradenitis-suppurativa
  sha256: a2fd7b8728e00391126b9ff1b83ffdb5b65904712341bc5d2df03ec911098fc6
medquad-3-0000589-1:
  title: Legg-Calv-Perthes disease
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/legg-calve-perthes-disease
  sha256: 9d997eb3312eae0dc854bd84f13f1e305b22922535e28bf2721bbc526403362a
medquad-3-0000697-1:
  title: myasthenia gravis
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/myasthenia-gravis
  sha256: b67e65768b28524208873b6b77511c7c54c6dae440074d5ae35f8ef44392396d
medquad-3-0000727-1:
  title: neuromyelitis optica
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/neuromyelitis-optica
  sha256: 54d4bfa55aa12e99f5964657ef2ab2f498d056de3af3e53b25712f46a7ede75e
medquad-3-0000792-1:
  title: phenylketonuria
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/phenylketonuria
  sha256: 0fa26401e162d8da4620080d86695af6345cf243c5e0fb1ecf0c190b19b06ed5
medquad-3-0000816-1:
  title: preeclampsia
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/preeclampsia
  sha256: 925955b2ba94f7646597c1e13be8eac2ec76ccfb14318780d1cc9b85298e7b3c
medquad-3-0000832-1:
  title: progressive supranuclear palsy
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/progressive-supranuclear-palsy
  sha256: ef6c40ea3475652bdbd2f05ac94a7278584db80a201ff25cf6bdeb5947cdb76e
medquad-3-0000847-1:
  title: psoriatic arthritis
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/psoriatic-arthritis
  sha256: 97ecc22be09dea68fd9db0c7ad5b58a3822b7f28606e55e5c645a5c371641785
medquad-3-0000871-1:
  title: retinitis pigmentosa
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/retinitis-pigmentosa
  sha256: de6640e837357166ab22f14978d0bbedeb9df83fb80ceddc8361b3a6f8f92a84
medquad-3-0001017-1:
  title: vitiligo
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/vitiligo
  sha256: f64871fdb3d702816380e28f8b8a35e5ba94a42cad507f57e438307df0de45f8
medquad-3-0001025-1:
  title: Waldenstrm macroglobulinemia
  issuer: GHR
  clause: information
  url: https://ghr.nlm.nih.gov/condition/waldenstrom-macroglobulinemia
  sha256: 38b612c5ad3fe8e22f834d15dcf04919163680572dcdbab58b4162628b316275
medquad-4-0000005-1:
  title: Acne
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/acne.html
  sha256: a90029401e413f076725dec2132181c7af03d3878c54aca3d5b0151e1c1bff33
medquad-4-0000006-1:
  title: Acoustic Neuroma
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/acousticneuroma.html
  sha256: 16a1719f382616e04bc5be91f9f2eee6c416e09dec337151bf22053a0283921e
medquad-4-0000008-1:
  title: Acute Bronchitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/acutebronchitis.html
  sha256: e91a22cab544f27ba25766c0cc271d70aa5571a6377c5428b33035fd8e50d6a0
medquad-4-0000011-1:
  title: Addison Disease
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/addisondisease.html
  sha256: 93af9d3ff9d5c61b2c16980732387bc987f99caf609b5e25e585d62f707b22c9
medquad-4-0000026-1:
  title: Amblyopia
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/amblyopia.html
  sha256: 67e10e5cf19f76516415786485bf90885ff9f82650c2d677c67f9d023a37558c
medquad-4-0000027-1:
  title: Amyloidosis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/amyloidosis.html
  sha256: 16ba3e86f6884524a6ac3da3e06fde56a495e449e245ef92070831bcccc70f26
medquad-4-0000032-1:
  title: Anaphylaxis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/anaphylaxis.html
  sha256: ff5230767806189339168b4db0c382060adab3606c1c726db1943e86d306f117
medquad-4-0000052-1:
  title: Appendicitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/appendicitis.html
  sha256: da8202e6c58550827189bb9e748f06382b25e09948ed697e11d0be1722fbb554
medquad-4-0000069-1:
  title: Athlete's Foot
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/athletesfoot.html
  sha256: 02ff2f7b344576b6bf9f56487ae5a575f3c0bd947910f9f381cfd8a147686bf8
medquad-4-0000084-1:
  title: Bedwetting
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/bedwetting.html
  sha256: 24ab878249fbacef824af94af6c04da45cedc66615401c301d0600f75142df36
medquad-4-0000123-1:
  title: Brachial Plexus Injuries
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/brachialplexusinjuries.html
  sha256: 330019265d388df87fc882c80235d4cb0a336bcacdda4a26fd64a2d4b2075539
medquad-4-0000136-1:
  title: Burns
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/burns.html
  sha256: d2255214926945cfbf2959b242f149546ec725bf69f7a477f867421458a98725
medquad-4-0000137-1:
  title: Bursitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/bursitis.html
  sha256: 291712a4beee59c68c82ea52a386fd082f7a179598a788d68f9ede8b557dc9f6
medquad-4-0000148-1:
  title: Carbon Monoxide Poisoning
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/carbonmonoxidepoisoning.html
  sha256: 56d5b0a3fbae5d106045dddf38379e8272f669d43efe3b65086c1dc56a1547fb
medquad-4-0000155-1:
  title: Carpal Tunnel Syndrome
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/carpaltunnelsyndrome.html
  sha256: 9da7df6483d58b2cdbe5a1c68b2924b10f137a8bc3125f7124ea729a28e14c34
medquad-4-0000160-1:
  title: Cellulitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/cellulitis.html
  sha256: b620a94617aaa4dedd5bbe9493411234cb83b3ef5512218a9365c96196577f42
medquad-4-0000162-1:
  title: Cerebral Palsy
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/cerebralpalsy.html
  sha256: 9b9673bd439ac45effa6bbf7c898b8ba9c2a1abdbab39e2a864d53082ab73d93
medquad-4-0000163-1:
  title: Cervical Cancer
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/cervicalcancer.html
  sha256: d82de004ff296e97013803be94d8f46442d18a317ef897dd7370d3211a064c51
medquad-4-0000173-1:
  title: Chickenpox
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/chickenpox.html
  sha256: 5902ce92341b0d706925f529dc5afbd58ff8fe140485105a266bc484df8a88d3
medquad-4-0000174-1:
  title: Chikungunya
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/chikungunya.html
  sha256: 971c2860b6624c661fd6a7049f8b9125854fd7eff5a0c504199d217a25bb16b9
medquad-4-0000194-1:
  title: Cholera
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/cholera.html
  sha256: 36f661184e0469c22d23a0c33b0594df9bf08baf8e3bfa442ff4fc123e5ef1d7
medquad-4-0000197-1:
  title: Chronic Bronchitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/chronicbronchitis.html
  sha256: 54ca8c76491b6918f92409019fefd62f5c4e73a494c6d28fd6babba52ea3ca8e
medquad-4-0000205-1:
  title: Cleft Lip and Palate
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/cleftlipandpalate.html
  sha256: 1433694cf24ee85d65e4c0dca2c985fbb14deb4cf6a8cdb0567a496d7764c143
medquad-4-0000209-1:
  title: Clostridium Difficile Infections
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/clostridiumdifficileinfections.html
  sha256: 91d7fd7978395db3e629af79ab849e6b8d3b2374539ca98b4ad5e7d6661b18df
medquad-4-0000223-1:
  title: Common Cold
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/commoncold.html
  sha256: 7d37b673cf40da5217264d1d59d18612be55bfaf1df5ce579c67b01103595213
medquad-4-0000228-1:
  title: Concussion
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/concussion.html
  sha256: 2c1724743518b6fff8446ad943ae828632459c1edae1e0018a2b311f0111468b
medquad-4-0000231-1:
  title: Constipation
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/constipation.html
  sha256: faccc527929d45efc717e6eb2971408b5dd76ebd5c320a897b0bd1dc047710ab
medquad-4-0000236-1:
  title: Corns and Calluses
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/cornsandcalluses.html
  sha256: a7b3c3d5faa188a8688a0db99b71620b944259ed1ad93516ef1f69e728812e7b
medquad-4-0000249-1:
  title: Croup
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/croup.html
  sha256: f040c5ec20cc48f78958d0dc063d105bf7f8018acaa87c6f68dab0b4535518c2
medquad-4-0000256-1:
  title: Deep Vein Thrombosis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/deepveinthrombosis.html
  sha256: 2013c7e8d699c230d7d0cb759ece59cd21311a59b3118c67d411a854ec78cd2c
medquad-4-0000261-1:
  title: Dengue
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/dengue.html
  sha256: c6f99ac32f7b602f397259a2f6f091e2d7bb8490b2e8f1e95843f826550db06f
medquad-4-0000270-1:
  title: Diabetes Insipidus
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/diabetesinsipidus.html
  sha256: a36b8d8dd0462e769cbd3217f3a7b9c6cd0bcc03a52b99d84fe25b47a87a3853
medquad-4-0000273-1:
  title: Diabetes Type 2
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/diabetestype2.html
  sha256: bbab8473253aecb8198075e3ff7a3c14829b80dc3d467dc504ea34572dfb9221
medquad-4-0000276-1:
  title: Diabetic Foot
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/diabeticfoot.html
  sha256: 330199c9612630fd4e9511f02e5b238a0f6b551a968f9893a715b646fe62d049
medquad-4-0000289-1:
  title: Diphtheria
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/diphtheria.html
  sha256: 0eebc8929a0b33d48c6891fcc252969b9f191503ace53fa68ef7b28fb322e065
medquad-4-0000293-1:
  title: Diverticulosis and Diverticulitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/diverticulosisanddiverticulitis.html
  sha256: f23897a04e829c634cafc308e668075a9e5fca187e71af6850a901a4da894516
medquad-4-0000311-1:
  title: Ear Infections
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/earinfections.html
  sha256: 1a18f6a111c7a3f4610173d2120b7576f71f88760834cc03c86b71cbbd4564f9
medquad-4-0000314-1:
  title: Ebola
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/ebola.html
  sha256: 1a771b0eea2fbf8609572273eddae117b015f0c5fc0bf676219cf605fff95a9f
medquad-4-0000315-1:
  title: Ectopic Pregnancy
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/ectopicpregnancy.html
  sha256: 58c4518e35cf8c3de92ef33f355156c07803686c01a024d9a1de6d7d110e82e4
medquad-4-0000316-1:
  title: Eczema
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/eczema.html
  sha256: 0e3a39b2fca96ec66b6b3d6b368f5bcbb2c3b6344bd7122494fb475f1a0b137a
medquad-4-0000324-1:
  title: Encephalitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/encephalitis.html
  sha256: 91a270ab997dd971cadd77a0599c6635b44f948a8b10eec01eb89421b53af4c8
medquad-4-0000328-1:
  title: Endometriosis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/endometriosis.html
  sha256: 1d3cb58a696c5f2a5c6f17770d295c8104baa2ccd9971d8f2e2cac4e1be7288d
medquad-4-0000333-1:
  title: Epilepsy
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/epilepsy.html
  sha256: 96ffc6185b3e74012227c4a6a7633c5f0d7f6ef42e7a67148d5710cc078ed5cc
medquad-4-0000334-1:
  title: Erectile Dysfunction
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/erectiledysfunction.html
  sha256: 9eb803fbef99c1c35a3b11ec4540e4468a3502cf394038be2928cdbaf383af44
medquad-4-0000336-1:
  title: Esophageal Cancer
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/esophagealcancer.html
  sha256: 4a0786e1b9140fa8f4f9ddc2d42305069df81e1a3622ee52c12b46ceea11f10a
medquad-4-0000350-1:
  title: Fainting
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/fainting.html
  sha256: fc9582305e1e27306d61c77d6a55f0df1d8894ad3a2f165f6947e8cb82c0a1cf
medquad-4-0000360-1:
  title: Fibromyalgia
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/fibromyalgia.html
  sha256: 164e4134c80a2ecd49c552a66e0b8eb2e3e9d1b8026531f7a37382bc5df82fca
medquad-4-0000361-1:
  title: Fifth Disease
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/fifthdisease.html
  sha256: e1b8bba2e77a3ba58fb328b913295b0e2fa25e1376a2519bcedb847fe557f7f1
medquad-4-0000369-1:
  title: Flu
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/flu.html
  sha256: e78628ce56607f2f8bfafe3e5740175e576c0af270df9c8da20eadf1b49a9bf7
medquad-4-0000383-1:
  title: Frostbite
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/frostbite.html
  sha256: 39c91c568cae89a315b2e5e382d80d251ee6b9d0fd4d10ce50fbb09604d02c08
medquad-4-0000391-1:
  title: Gastroenteritis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/gastroenteritis.html
  sha256: 7b4e26f4115a601ed58ce45b6355e756057802a50594930eb21469676a1f087f
medquad-4-0000392-1:
  title: Gastrointestinal Bleeding
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/gastrointestinalbleeding.html
  sha256: cc6171af20a8706ecb4c717b8eab6939193bcaeae9327f0bf5929767ca7d2a5e
medquad-4-0000400-1:
  title: Genital Herpes
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/genitalherpes.html
  sha256: 3ea1d8cff7d458d67affae264b640f82eb7ad20b0df2febb5bcd365ce7371254
medquad-4-0000401-1:
  title: Genital Warts
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/genitalwarts.html
  sha256: 7475ffba78dc832c096e9f883fa640337791c85c6ae82ee9fb6315f836df789c
medquad-4-0000402-1:
  title: GERD
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/gerd.html
  sha256: 61afd55d67b8d878781bbfc6424f1d487d36dd70361a23853fbc0a32b69bfc0b
medquad-4-0000404-1:
  title: Giant Cell Arteritis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/giantcellarteritis.html
  sha256: ee782fbaff4f046c822b54d4082f6802b1c59a066e911351f692bfd3709e5f7b
medquad-4-0000405-1:
  title: Giardia Infections
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/giardiainfections.html
  sha256: d59b1c57bb86120727256e520ece209fb3aeb0a126a6314538ab030ceb5edc4f
medquad-4-0000408-1:
  title: Gonorrhea
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/gonorrhea.html
  sha256: a0c209273e71ba289aa0b6d94a1cd3c1687db2443e7156e0355612f780d63bec
medquad-4-0000421-1:
  title: Hay Fever
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/hayfever.html
  sha256: be7cdda50ca2afc40dd7804a019ed18895fc295a769095206a18536472e3bac9
medquad-4-0000425-1:
  title: Head Lice
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/headlice.html
  sha256: a1d0773d8ec2267efe9e2f3c12f788cf2a32b2a8ca1bc762d01aaac4841c572f
medquad-4-0000451-1:
  title: Heat Illness
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/heatillness.html
  sha256: 9060709d10dd12abb3dd0a3a1d1bf4bfbbec190a954b4dfa84e7a7c683c6a6d1
medquad-4-0000457-1:
  title: Hemorrhagic Stroke
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/hemorrhagicstroke.html
  sha256: 68f8f1acfd8f9441d5ab1b497550ad22f3163a2029869327c903b6a46055a3ad
medquad-4-0000460-1:
  title: Hepatitis A
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/hepatitisa.html
  sha256: 22e325cf7f89b3b3126fe463ed3c1f31c79f16f06e6d1166914f3337d83768db
medquad-4-0000461-1:
  title: Hepatitis B
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/hepatitisb.html
  sha256: 53a875fa4abc2e5096e46e87a87977bd333609c19f4cb17530b1a64147e578e2
medquad-4-0000462-1:
  title: Hepatitis C
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/hepatitisc.html
  sha256: cf6dbf355de2adab346cb0cbf8fbe6607f9e5fca6ddbe15157227c21e837f150
medquad-4-0000465-1:
  title: Herniated Disk
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/herniateddisk.html
  sha256: 7e5075eea2aca1dfc1e73b1a15d75a7bb3c4b6eaac49ba8959d50a0b0063e9cc
medquad-4-0000468-1:
  title: Hiatal Hernia
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/hiatalhernia.html
  sha256: fd063b6ea8e8686988860cf2be639fff9f7269f710c43065bcf51cb05cce3b3f
medquad-4-0000482-1:
  title: Hives
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/hives.html
  sha256: 4b4de69a6a46262d17452aa6d9dfedec60d10cf7bba053ec4ee023bc0e0836ca
medquad-4-0000491-1:
  title: Huntington's Disease
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/huntingtonsdisease.html
  sha256: a12852ed50b53671097aec508be07675a6f5c9b54b4a3ad37c123c890d46b8fd
medquad-4-0000493-1:
  title: Hydrocephalus
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/hydrocephalus.html
  sha256: 06e673f0c5a9bbc90f47373cb48cf773e1378d7846e6285679d73d4a4df40630
medquad-4-0000503-1:
  title: Impetigo
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/impetigo.html
  sha256: a51e80a834348999f568de654626dc7487d6833cec3fff546be22cd9e31de8b2
medquad-4-0000513-1:
  title: Infectious Mononucleosis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/infectiousmononucleosis.html
  sha256: 5019d098b0a7b87429b5f2f2c86e0a9dee173cead6ecb0745b46edc0be8a6ded
medquad-4-0000516-1:
  title: Inhalation Injuries
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/inhalationinjuries.html
  sha256: 3a37c080baf6445cc5a42adbde2596dcc38aa9d3cbd4e93839725162dc7152e9
medquad-4-0000517-1:
  title: Insect Bites and Stings
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/insectbitesandstings.html
  sha256: 6e4044cf2f9d7454f48b30ce86f93855dec551eb1d1749e01a4c566138222703
medquad-4-0000522-1:
  title: Interstitial Lung Diseases
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/interstitiallungdiseases.html
  sha256: 4be51ba10f228f5898b17638cf2289b3af845a8cdc76b2cbe51a8d235ae169d0
medquad-4-0000524-1:
  title: Intestinal Obstruction
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/intestinalobstruction.html
  sha256: 7e1ae98abd58cc7c1d6dbe4095b5156d3c6c836b106d11b7d3e281db14e25d16
medquad-4-0000526-1:
  title: Irritable Bowel Syndrome
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/irritablebowelsyndrome.html
  sha256: 668f14409c70828e63def18f0386e859dd25a11d5183bc7c55e42e593cbad5f5
medquad-4-0000527-1:
  title: Ischemic Stroke
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/ischemicstroke.html
  sha256: 116d3c433d56674d17d5106afa202e289c763c0d0ee9a519dd1bc32285fe17e1
medquad-4-0000533-1:
  title: Juvenile Arthritis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/juvenilearthritis.html
  sha256: 77a27cd08edd433f88c62ed37547da1e5be691bcad8fced764466f228b64a606
medquad-4-0000549-1:
  title: Lead Poisoning
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/leadpoisoning.html
  sha256: 1805f8d5808df420dd67ed6934e48cbe8e494922e99807d275166bb53dd25e9d
medquad-4-0000552-1:
  title: Legionnaires' Disease
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/legionnairesdisease.html
  sha256: 4f45593068c8d743c2f653e9ae0ad55705a3f0b1e3c606f0b889b9f78efe233e
medquad-4-0000553-1:
  title: Leishmaniasis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/leishmaniasis.html
  sha256: dad7a898447d3e6a6dd15eff0f08afb5c4fed78e172c10d250569564aaba7f65
medquad-4-0000556-1:
  title: Lewy Body Disease
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/lewybodydisease.html
  sha256: 859bb7252963a5447ae20fd43d2ec7b8a831e95b3b0a862c6f78c1b770e946c9
medquad-4-0000572-1:
  title: Lymphedema
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/lymphedema.html
  sha256: 8a501addde61bfdd33d8f67e0552b2af37edfb06618acbdaef2c56c14bc2036a
medquad-4-0000578-1:
  title: Male Infertility
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/maleinfertility.html
  sha256: 5fbd6c9911439c469cc15ee2221e0eb129bef7a372e4e3d78c33ece7fc197cb9
medquad-4-0000597-1:
  title: Meniere's Disease
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/menieresdisease.html
  sha256: 58241e9546221b09a211cbafe44f88db7909c03d7e80317659d09df11f366d8a
medquad-4-0000598-1:
  title: Meningitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/meningitis.html
  sha256: 3b5efa3013963f0c5612f495ace995bcd3c5502be3332346fc62453476c56a00
medquad-4-0000600-1:
  title: Menopause
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/menopause.html
  sha256: f4bae9e9ee8932b8fc8fecad2f005bfff1fd382e9d615699f4e12b0857c0c9a2
medquad-4-0000610-1:
  title: Migraine
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/migraine.html
  sha256: 63e9bfa2850734784ee4226be670776306fd0498fd13f91ba8ea23ab84967dce
medquad-4-0000611-1:
  title: Mild Cognitive Impairment
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/mildcognitiveimpairment.html
  sha256: a09a7eaccb9c55456237ad7a4a31ded15209f41771a733846899ca5fb53f553c
medquad-4-0000613-1:
  title: Miscarriage
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/miscarriage.html
  sha256: 2476bc45a7a121d246e88badb18cbd7915671ea6a3ec31c9376a59cbbd3208b9
medquad-4-0000617-1:
  title: Moles
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/moles.html
  sha256: 78c9a176919849e4fea8a7f8e405711cac54d5d4b61f5874e1ad5c7936f6ad61
medquad-4-0000620-1:
  title: Motion Sickness
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/motionsickness.html
  sha256: 03b29a4abb218d60d8847ba6910b752be150a3514c997d339f82a8d3db83ce6c
medquad-4-0000628-1:
  title: Mumps
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/mumps.html
  sha256: 96f6a7bff90dc95c8f29130b9aed3156478712b4c98f6c6565a1c99bdf8ce491
medquad-4-0000668-1:
  title: Osteonecrosis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/osteonecrosis.html
  sha256: 97cf79f8d0056a341d23b0c1eedb53e00d73d6fd59c7d4e1966d256f54ffd152
medquad-4-0000672-1:
  title: Ovarian Cysts
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/ovariancysts.html
  sha256: 70c51065e9306d74c26e0d48a557c4f023f654ad426a7d6dd4887e2ccb5b0367
medquad-4-0000675-1:
  title: Overactive Bladder
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/overactivebladder.html
  sha256: 8e7cfe217927d221e959706489a66e0993a41a25043b5489f572a925854b570d
medquad-4-0000686-1:
  title: Pancreatitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/pancreatitis.html
  sha256: 51a3bfc0aa289ef51a04f80852f3a3da474889f9be33858af28cead2f5151d6b
medquad-4-0000695-1:
  title: Pelvic Inflammatory Disease
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/pelvicinflammatorydisease.html
  sha256: 27eeefc6e73ba6d8b01b2c06049d15287bc85631af40908383c68e97e9b97220
medquad-4-0000697-1:
  title: Pelvic Support Problems
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/pelvicsupportproblems.html
  sha256: f9734adaea533129cbb4787ec3d6b492192f4f2dd74c6c5f4a059b98d72f453e
medquad-4-0000700-1:
  title: Peptic Ulcer
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/pepticulcer.html
  sha256: 8319f068e3b0775944f95b01573b8fb47246d99498514e1982611dd4774a4444
medquad-4-0000713-1:
  title: Pinkeye
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/pinkeye.html
  sha256: 89a76403d8442c631cedd22b14b027b7e70954129fe375fe2e90ce639abf6884
medquad-4-0000714-1:
  title: Pinworms
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/pinworms.html
  sha256: b498f837078206fc738e16ceb6034284c2afb05115473c49366bacc29569db4b
medquad-4-0000722-1:
  title: Pneumocystis Infections
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/pneumocystisinfections.html
  sha256: 3c7a2aa3f5a9b712035282863b24ebfc8a8dec3b94a1dbb35729aec11394f35c
medquad-4-0000727-1:
  title: Polycystic Ovary Syndrome
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/polycysticovarysyndrome.html
  sha256: dcbc24139445a57dbf38dd40034fea04583a59279c330d3366424478455cc259
medquad-4-0000728-1:
  title: Polymyalgia Rheumatica
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/polymyalgiarheumatica.html
  sha256: bbd8a64d656d5954fcda4972e38d9040f44602688ac00035e4c029f1be1f0d3b
medquad-4-0000732-1:
  title: Postpartum Depression
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/postpartumdepression.html
  sha256: c2bfb43e27b6d2d5742037de1964ec7e55b1d8ee3cd1b57dd7c0537cf8437758
medquad-4-0000742-1:
  title: Premature Ovarian Failure
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/prematureovarianfailure.html
  sha256: de591ebee62b37c2505ca1dafe003993d05878c7a1ef88175078cc86cb8ead7e
medquad-4-0000743-1:
  title: Premenstrual Syndrome
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/premenstrualsyndrome.html
  sha256: 168dcfe03f11885542e8f9469efd08898b5b5aa4f23742c868b9e7b9bf30efd8
medquad-4-0000747-1:
  title: Pressure Sores
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/pressuresores.html
  sha256: 657527c4389bb636ceca66c75c45500d51dbbf83e95517d09861cb1aa413384b
medquad-4-0000748-1:
  title: Preterm Labor
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/pretermlabor.html
  sha256: b7e498d0babf7911cbabccd3d4b5cb1d3f8c4e736ea45a826ef1f964f7fc2f08
medquad-4-0000769-1:
  title: Raynaud's Disease
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/raynaudsdisease.html
  sha256: e8be5cc6d63cc203e36c90fd1233c2f84e0429103d794a1134a971352463dfc0
medquad-4-0000771-1:
  title: Refractive Errors
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/refractiveerrors.html
  sha256: a74181f9627709edd25cadde2bc10e8a83c3a6945296c38bb0699b019a24985e
medquad-4-0000776-1:
  title: Restless Legs
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/restlesslegs.html
  sha256: 1a5c17492ed848183f6bf7bc09b43227dc9d7216802a8c2e0571efef6f7e1ac1
medquad-4-0000777-1:
  title: Retinal Detachment
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/retinaldetachment.html
  sha256: 66365e6bb2ae2bbf0f3a4162f62b2298ed39e2a7d95f997d3ad383bcf0cf322a
medquad-4-0000784-1:
  title: Rosacea
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/rosacea.html
  sha256: f0988a0df1f19924da9a36ec5fff870645a6d38c374f0c3ae03593a7d58d0e20
medquad-4-0000785-1:
  title: Rotator Cuff Injuries
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/rotatorcuffinjuries.html
  sha256: 85bcb01bde3ec153d4efb22f0c0bcdee22b58bb30d1da02fb5ee6fb5e4e8300d
medquad-4-0000786-1:
  title: Rotavirus Infections
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/rotavirusinfections.html
  sha256: 75f5606c2c3e950fd75529803e27c732766c0bbfa8317dd169e5a2b53ea9d1da
medquad-4-0000787-1:
  title: Rubella
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/rubella.html
  sha256: 494aa6b907164c3f2939221c46c4d6733ef81e5e6c55302b530fd8e93c70c576
medquad-4-0000794-1:
  title: Scabies
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/scabies.html
  sha256: 8fc483fc059df5278feda2774c99bdc94f2c0aa3bbac2f15023c0cbaac5d3bd5
medquad-4-0000800-1:
  title: Scoliosis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/scoliosis.html
  sha256: 9e6b658985488be0224e0f197d9950c1c0b98a3bef9137ec3675d28c21db6f62
medquad-4-0000806-1:
  title: Sepsis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/sepsis.html
  sha256: 1563be7a91f50e5ad4fef0378dba4c9d812a160492455a0a81816e52c486cc3d
medquad-4-0000815-1:
  title: Sickle Cell Anemia
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/sicklecellanemia.html
  sha256: 6c864d43683882ac7bcb7d126b8291d9018241c37a256b3481feabf139147f49
medquad-4-0000816-1:
  title: Sinusitis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/sinusitis.html
  sha256: 1ff664b0c508cd3d4eada522bdbe4ba55327a4e1819780e23f13127eb9da1831
medquad-4-0000832-1:
  title: Soft Tissue Sarcoma
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/softtissuesarcoma.html
  sha256: 59bf2885b4e0d3af0b7e82015ee7c72934a0ae5fd4e3dd1effd12990885cf85f
medquad-4-0000841-1:
  title: Spinal Stenosis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/spinalstenosis.html
  sha256: c457814febf6cfcb32dd18309ab48a84fc901673f285e27d600f296c3fdc8d05
medquad-4-0000847-1:
  title: Sprains and Strains
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/sprainsandstrains.html
  sha256: b989c55128943cce261de6597889c023fbcd727b8044d5bd7eb8129055b3a932
medquad-4-0000853-1:
  title: Stomach Cancer
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/stomachcancer.html
  sha256: a1b41267833eeb5051e3c2c2a39191550ff86381bb14d3b6eed841a81b83a155
medquad-4-0000866-1:
  title: Syphilis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/syphilis.html
  sha256: 9ab4544f80a266ea99cbcda6902a880dfb62b0497c166304fbd46d9e86b35a6d
medquad-4-0000867-1:
  title: Syringomyelia
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/syringomyelia.html
  sha256: 099c4dd4c60db7a6d2a0e1229818ab0b05a807f2519e72e93a99acfe1495d48d
medquad-4-0000880-1:
  title: Temporomandibular Joint Dysfunction
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/temporomandibularjointdysfunction.html
  sha256: 48af8819c98c4cc35b49c9f30304b580181a26b1d620da8d4717667b3e791823
medquad-4-0000884-1:
  title: Tetanus
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/tetanus.html
  sha256: 4ab2a7741cd1029bd341f4acb0b66f382007c37a9976a1461b1acca8d9b521d2
medquad-4-0000894-1:
  title: Tinea Infections
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/tineainfections.html
  sha256: 512483dae1f6f9f79ea99a46bd975dc8a081b67646834c954d7cb197f6195ac2
medquad-4-0000895-1:
  title: Tinnitus
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/tinnitus.html
  sha256: 31202b258137227b35c05630a2d2e3ddac2d8a2b357b172a5296ce20bfaef158
medquad-4-0000909-1:
  title: Transient Ischemic Attack
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/transientischemicattack.html
  sha256: f763ffd6f2efb541d6f7dd8cd3fa6718294482ddf82e08720e50c5f7b9046663
medquad-4-0000913-1:
  title: Trichomoniasis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/trichomoniasis.html
  sha256: 8f19adbfb0a4275b0d5d0bdb317c6b1479548abad078ce702f37618d668a2da1
medquad-4-0000918-1:
  title: Tuberculosis
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/tuberculosis.html
  sha256: b74b6e53b9ddd8e34886619016701d6e248887f098b12238322bd6aa045b5e69
medquad-4-0000937-1:
  title: Uterine Fibroids
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/uterinefibroids.html
  sha256: db4467459acb924c96ea85d4958851ec9ac91f93d97adc04c30cfa9b617aa0f0
medquad-4-0000942-1:
  title: Varicose Veins
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/varicoseveins.html
  sha256: 6a93abb86b4d42eda24a832f2774b82051c0112d0539cdb95fde4725231548d3
medquad-4-0000965-1:
  title: Warts
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/warts.html
  sha256: 7257533026f42bf31582a3f12de7352bdce48dc32423e8c4061d3dc0221c7900
medquad-4-0000971-1:
  title: Whooping Cough
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/whoopingcough.html
  sha256: cb426debaa2f1579997387bbec509194540f125c209f09baf18d9d2d18bd5c16
medquad-4-0000972-1:
  title: Wilms Tumor
  issuer: MPlusHealthTopics
  clause: information
  url: https://www.nlm.nih.gov/medlineplus/wilmstumor.html
  sha256: 0d6de3cd3f1d2167c7f60ffa1cc34505ed05749c0d83541e2bc57adea44364fe
medquad-5-0000001-2:
  title: Acromegaly
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/endocrine/acromegaly/Pages/fact-sheet.aspx
  sha256: eb525685cdd1c2bbe0864e4528d7b7dadee6d249e78cf2d00252eedce41bd6d2
medquad-5-0000004-2:
  title: Graves' Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/endocrine/graves-disease/Pages/fact-sheet.aspx
  sha256: d14d302211162f27c551a4a2d68a68441b927c83a5f30d2bcfc852f02676e460
medquad-5-0000005-3:
  title: Hashimoto's Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/endocrine/hashimotos-disease/Pages/fact-sheet.aspx
  sha256: 30a81082fa209a721d8b87fc186244b395f9d31078dce718b81bc3a4d231b930
medquad-5-0000016-5:
  title: Anemia of Inflammation and Chronic Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/blood-diseases/anemia-inflammation-chronic-disease/Pages/fact-sheet.aspx
  sha256: 12c58e37ee8d4b6ad683d0f526f3cd10dddd9803628a97f265d5c7934a831543
medquad-5-0000033-6:
  title: Diabetic Kidney Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/Diabetes/diabetic-kidney-disease/Pages/index.aspx
  sha256: 0190003f20bfd9db9fa2f0f1728768464b36b0739a391e05f5c02c26d7f8a53f
medquad-5-0000042-3:
  title: Hypoglycemia
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/Diabetes/hypoglycemia/Pages/index.aspx
  sha256: 917ee141f8f3ac1298697add1f526313c074536b6f64ab690430581774df1aeb
medquad-5-0000088-4:
  title: Celiac Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/celiac-disease/Pages/facts.aspx
  sha256: c6b8c81a59f71f250c1596ff83af75d2750d0735bf620c0b08016cda4aa568a0
medquad-5-0000093-5:
  title: Crohn's Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/crohns-disease/Pages/facts.aspx
  sha256: 64143fd578b6bee714e1c692fd1b24b1c8b764218b86572c13817964f1f51c90
medquad-5-0000094-6:
  title: Cyclic Vomiting Syndrome
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/cyclic-vomiting-syndrome/Pages/facts.aspx
  sha256: 68f8635f0e0b687403d08583908c0a4d4e0907ae1c89281b9142fdca0caa02af
medquad-5-0000098-5:
  title: Dumping Syndrome
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/dumping-syndrome/Pages/facts.aspx
  sha256: dcfbe77184a15c2f7e77ada7d5bab7279626753bf06a1e2f7ee08cb323454a94
medquad-5-0000100-4:
  title: Foodborne Illnesses
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/foodborne-illnesses/Pages/facts.aspx
  sha256: b65bb80aa4dd28f70d04ba9cf1b042ae622714952077440bb52d2a78370ad12b
medquad-5-0000101-5:
  title: Gallstones
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/gallstones/Pages/facts.aspx
  sha256: 5722d516792f1d3b11cc6f52afe7d10ce2a5194148a4231faca5e6e4138292d8
medquad-5-0000103-3:
  title: Gastritis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/gastritis/Pages/facts.aspx
  sha256: 23b6a96526421affb225cee6b80b63bee24eb9037dbb63d5c0b7f6acd216ff7c
medquad-5-0000107-3:
  title: Gastroparesis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/gastroparesis/Pages/facts.aspx
  sha256: 9d32115026f9e3b4504bdba015516a44176a19bf38c9614dabfa4fbeacf6632f
medquad-5-0000108-2:
  title: Hemorrhoids
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/hemorrhoids/Pages/facts.aspx
  sha256: 31bacf26acbfbd1444d8554df4c680d1a90e119040967f1a7df73647c4cd4474
medquad-5-0000109-3:
  title: Indigestion
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/indigestion/Pages/facts.aspx
  sha256: 77b1eb595551b2794bd389df1267e40298a47767562342632a5f47121e81334f
medquad-5-0000110-5:
  title: Inguinal Hernia
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/inguinal-hernia/Pages/facts.aspx
  sha256: a422300812262af92f142fb070e1d73d10a04a3ab0bc5d4e52d3951520be9592
medquad-5-0000114-5:
  title: Lactose Intolerance
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/lactose-intolerance/Pages/facts.aspx
  sha256: 25d8914e3c0cc15b88602eb87920a028f63ff581355ebb29875aa6136f40a3fb
medquad-5-0000116-5:
  title: 'Microscopic Colitis: Collagenous Colitis and Lymphocytic Colitis'
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/microscopic-colitis/Pages/facts.aspx
  sha256: 443146bb99fabc81d2bb5813504893b26d0c96f19bfb2cf63a6129ed322e4170
medquad-5-0000120-6:
  title: Short Bowel Syndrome
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/short-bowel-syndrome/Pages/facts.aspx
  sha256: f8747da3ed48067e0e5a87e761ea91c6410b359d9f0695b9e6a179f8af0b7307
medquad-5-0000122-5:
  title: Ulcerative Colitis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/ulcerative-colitis/Pages/facts.aspx
  sha256: 89e2521b307b2e4b9168d304d2bde187cb4c0cde5aa007b4ae27802423c55e81
medquad-5-0000132-5:
  title: Whipple Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/whipple-disease/Pages/facts.aspx
  sha256: cd4594f95dcd89c9a4d5bac55b90417a455efcc78f05ee691ec24518088b3f71
medquad-5-0000133-6:
  title: Wilson Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/wilson-disease/Pages/facts.aspx
  sha256: 61c64adc954b08644eca5875c15e17f871866cc6566881b80ea8888b701e5f27
medquad-5-0000134-5:
  title: Zollinger-Ellison Syndrome
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/digestive-diseases/zollinger-ellison-syndrome/Pages/facts.aspx
  sha256: 9a55543a7d62cd87d16e29ed8583f5f1a353465f3a7d20713f89cc7f3f0ee258
medquad-5-0000149-3:
  title: Henoch-Schnlein Purpura
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/kidney-disease/henoch-schönlein-purpura-hsp/Pages/facts.aspx
  sha256: da8c643bb6621e22fb5b9c0d2e2f68a48a000c7be19c5da30c0660427b15e7f3
medquad-5-0000152-5:
  title: IgA Nephropathy
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/kidney-disease/iga-nephropathy/Pages/facts.aspx
  sha256: 4809670a7e09d39e62b97068e42d2d25fc45df58bd70d22bfc347474b95466ad
medquad-5-0000159-3:
  title: Lupus Nephritis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/kidney-disease/lupus-nephritis/Pages/index.aspx
  sha256: 70d3ff3668b16ab07ed1fe933c987ea0fbcecb53688bbf0bca7767e74e6890c1
medquad-5-0000161-3:
  title: Nephrotic Syndrome in Adults
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/kidney-disease/nephrotic-syndrome-in-adults/Pages/facts.aspx
  sha256: ab81001c5a67710213f9242efad9233e8dac3f735c51fce9b243f1e3aa21a8d3
medquad-5-0000167-6:
  title: Polycystic Kidney Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/kidney-disease/polycystic-kidney-disease-pkd/Pages/facts.aspx
  sha256: 16a420ed8f8fd42b0868f84b0d50b9ca103ab30ac951ad19960545a5283d2ecc
medquad-5-0000169-5:
  title: 'Pyelonephritis: Kidney Infection'
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/kidney-disease/pyelonephritis-kidney-infection/Pages/index.aspx
  sha256: acca910c1f87617641f8d0abd6896e3c68ec83c78db34b2d7add3d9bf3df341b
medquad-5-0000172-4:
  title: Simple Kidney Cysts
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/kidney-disease/kidney-cysts/Pages/facts.aspx
  sha256: 08e4502ec9e4c3aa1964e287386b706b239df73f1992a6d50a421d07036adb0c
medquad-5-0000182-6:
  title: Autoimmune Hepatitis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/liver-disease/autoimmune-hepatitis/Pages/facts.aspx
  sha256: 4b3b7af809e42ee626f61a900a04a2f091c4f27625155609d672d4c2fac8de53
medquad-5-0000183-3:
  title: Biliary Atresia
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/liver-disease/biliary-atresia/Pages/facts.aspx
  sha256: b191299eee44ae4ce2c7836f33139603a9550dfdfc4f5b65d0e458086b4852b5
medquad-5-0000184-3:
  title: Cirrhosis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/liver-disease/cirrhosis/Pages/facts.aspx
  sha256: 7cf04ac2b76098bfe7db28beb6712c860e75532d37798264e317221a9ca92d70
medquad-5-0000185-4:
  title: Hemochromatosis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/liver-disease/hemochromatosis/Pages/facts.aspx
  sha256: 8387aa1c47f09f6de57e9dbae03ec04ee30419ce1bb8881058df1eb18c69ad95
medquad-5-0000188-2:
  title: Nonalcoholic Steatohepatitis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/liver-disease/nonalcoholic-steatohepatitis/Pages/facts.aspx
  sha256: 2c9c4ca72420101098cdcaf98f71415f8d5af7ed209c4f6bc85ca3502d579d04
medquad-5-0000189-6:
  title: Porphyria
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/liver-disease/porphyria/Pages/facts.aspx
  sha256: 9c35d1cb5e2193413a3493addcbfe9e01a9c265bc608421fb128ffd946ca87a3
medquad-5-0000190-3:
  title: Primary Biliary Cirrhosis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/liver-disease/primary-biliary-cirrhosis/Pages/facts.aspx
  sha256: a6bc8b88f045259ebaf82afd5f28f333fc91a09b437964fd9747ca448cb4cb3b
medquad-5-0000191-4:
  title: Primary Sclerosing Cholangitis
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/liver-disease/primary-sclerosing-cholangitis/Pages/facts.aspx
  sha256: 37d216064c267b4c4008830042186fdfdc1e803e808ca8075c758020f739ea09
medquad-5-0000203-7:
  title: Kidney Stones in Adults
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/urologic-disease/kidney-stones-in-adults/Pages/facts.aspx
  sha256: 885f7e76bd3b6f26dfb5898e6b15f5e34f0d42ca41bbb3bcc761e6e3c0aa4f82
medquad-5-0000207-6:
  title: Peyronie's Disease
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/urologic-disease/peyronies-disease/Pages/facts.aspx
  sha256: c75783dd3d96b250d28dce60d53c58841b1b1dd8d228e8743eee7f6177c3cf1e
medquad-5-0000213-5:
  title: Urinary Retention
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/urologic-disease/urinary-retention/Pages/facts.aspx
  sha256: 23c5d4e84d52be6fe7b9e5ca08871f092946e8adce758793405c6392a8810564
medquad-5-0000215-7:
  title: Urinary Tract Infections in Children
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/urologic-disease/urinary-tract-infection-in-children/Pages/facts.aspx
  sha256: c6ae3c1ff44753d2b3e3ae4a952c2ccc6a4c54e04326c2ad95a2687099adaf2f
medquad-5-0000217-4:
  title: Vesicoureteral Reflux
  issuer: NIDDK
  clause: symptoms
  url: http://www.niddk.nih.gov/health-information/health-topics/urologic-disease/vesicoureteral-reflux-vur/Pages/facts.aspx
  sha256: c3ccddb34383636b93117c4424312128690069b96ea84ca549b1484aedb2587a
medquad-6-0000005-1:
  title: Acute Disseminated Encephalomyelitis
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/acute_encephalomyelitis/acute_encephalomyelitis.htm
  sha256: 543797b2ba724efba93f923f16684818434ffddbb62be65be569cd145f752898
medquad-6-0000020-1:
  title: Cerebral Aneurysms
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/cerebral_aneurysm/cerebral_aneurysms.htm
  sha256: 4e9ae40511233acb66df4094ac5e24db29ab5b3e04152b8e16db8bd6b353e79e
medquad-6-0000027-1:
  title: Arachnoid Cysts
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/arachnoid_cysts/arachnoid_cysts.htm
  sha256: fe357c465a772bdea1b8abab28ea388f3ea0ea0ce30646f35d29ca008b858394
medquad-6-0000030-1:
  title: Arteriovenous Malformation
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/avms/avms.htm
  sha256: 14ffc9bf9aeea6d137ab6640f7a4fd20a2b07a3761d7d289a96e6560f524a433
medquad-6-0000045-1:
  title: Pseudotumor Cerebri
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/pseudotumorcerebri/pseudotumorcerebri.htm
  sha256: 0cbdb34d732aeb54b7c5a418bb6616202642b2a2e35a5ff66216dbe9e7cc0ab5
medquad-6-0000046-1:
  title: Meralgia Paresthetica
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/meralgia_paresthetica/meralgia_paresthetica.htm
  sha256: d4a241f276f51800ef0db921e715e5ffc53b149a3df9043fc215497a7c8c2cd3
medquad-6-0000078-1:
  title: Postural Tachycardia Syndrome
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/postural_tachycardia_syndrome/postural_tachycardia_syndrome.htm
  sha256: 5c990ba7e536d46b5ee4033adb2538a0807a9e56f16c933aae2c94bc9ba50cf3
medquad-6-0000099-1:
  title: Multi-Infarct Dementia
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/multi_infarct_dementia/multi_infarct_dementia.htm
  sha256: 577626bb8ac24ffbbdd01943b27ca2b10e874a19e65f9e15ec77ff4ef1e1cbf0
medquad-6-0000106-1:
  title: Diabetic Neuropathy
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/diabetic/diabetic.htm
  sha256: 31545190ef3570ddc6f7b7b72d8eda20be7368fcbeaf20c662aea0c9fb65ee79
medquad-6-0000126-1:
  title: Familial Periodic Paralyses
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/periodic_paralysis/periodic_paralysis.htm
  sha256: 35086b72099a3f0f4c84e84d50b709b573ad62d2e06cb4bf04303409562d575d
medquad-6-0000145-1:
  title: Hemifacial Spasm
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/hemifacial_spasm/hemifacial_spasm.htm
  sha256: d0140a6ec9936bb0d36c76a6a4d976ea165530be5a7381f3a8a4d0dbebcd99d3
medquad-6-0000155-1:
  title: Normal Pressure Hydrocephalus
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/normal_pressure_hydrocephalus/normal_pressure_hydrocephalus.htm
  sha256: 715284a71e84420a8ca64ca3dba0005ed6c903468d315eb6096fde8e1c618323
medquad-6-0000162-1:
  title: Infantile Spasms
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/infantilespasms/infantilespasms.htm
  sha256: 5c570e9342456a6400857c97f815cccba02dd2e90b0aba8065bcdad2db3e94b2
medquad-6-0000219-1:
  title: Occipital Neuralgia
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/occipitalneuralgia/occipitalneuralgia.htm
  sha256: 224366eb3edc4953aca5ceadffbdedc8e45acfcffbbc8d89de98bec78c7c2b47
medquad-6-0000229-1:
  title: Peripheral Neuropathy
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/peripheralneuropathy/peripheralneuropathy.htm
  sha256: 168b611038923b09eb274541ffac4c77c35823488f25d493004f4ab868a01a58
medquad-6-0000233-1:
  title: Piriformis Syndrome
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/piriformis_syndrome/piriformis_syndrome.htm
  sha256: 3ffa38d777460f4b40935d54078891b1c09ecb668c68a51eed44b3cb9b5a27a9
medquad-6-0000258-1:
  title: Spinal Cord Injury
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/sci/sci.htm
  sha256: 8677a968637873389a2c939beec27d67ba9e311be67b39705c2a2a02a912ec8d
medquad-6-0000270-1:
  title: Transverse Myelitis
  issuer: NINDS
  clause: information
  url: http://www.ninds.nih.gov/disorders/transversemyelitis/transversemyelitis.htm
  sha256: 47a27a2af91b965fa732a549bd7f19db72de433d2ec80d7fab1775d91a810674
medquad-7-0000012-4:
  title: COPD
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/copd/toc.html
  sha256: 2b639b5b804e052869605ec7a4738acde55a038b34083c78f180190abfb6708e
medquad-7-0000016-3:
  title: Diabetic Retinopathy
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/diabeticretinopathy/toc.html
  sha256: 60aa86f9728e22d1031d8dafa48e2b0ffcab826482ad1bc6dedca5a6f99d457b
medquad-7-0000017-3:
  title: Dry Eye
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/dryeye/toc.html
  sha256: adbc3821b6ae9e16c093239a7183b9c8338d5d7bdc2ee68ed73963f5ebfb2464
medquad-7-0000027-3:
  title: Glaucoma
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/glaucoma/toc.html
  sha256: 9be4d9ccb66561ece03090da7130f62cb220d343fdd595424c67918bc71c8ea2
medquad-7-0000028-3:
  title: Gout
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/gout/toc.html
  sha256: 446b0a06b79399fe4f94f5139415c068262a5b86452bd1da0b3e0ae06223a01a
medquad-7-0000029-3:
  title: Gum (Periodontal) Disease
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/periodontaldisease/toc.html
  sha256: bb5234abff8b97785d4e8627b901167ec735de53163e146b69e9c5bb01b291aa
medquad-7-0000033-2:
  title: Heart Attack
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/heartattack/toc.html
  sha256: c82577e9f70af9f881cdf2f424dbef339b174290a19d58effc92c1ed22bcef42
medquad-7-0000034-4:
  title: Heart Failure
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/heartfailure/toc.html
  sha256: 3f6bb4acf05f95c1da6e6fd1538ab891f1c08c86cb8b8078aaa08c0d065621fa
medquad-7-0000049-3:
  title: Osteoarthritis
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/osteoarthritis/toc.html
  sha256: 1d11bee93977c534ce8c03ce37faa97044201e23fb58dabe2b8565e52cb5aae1
medquad-7-0000050-4:
  title: Osteoporosis
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/osteoporosis/toc.html
  sha256: 4d14700bde65575a07dc45a17de0b6acf3bc87dd02fee96857c34fc77035de14
medquad-7-0000051-2:
  title: Paget's Disease of Bone
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/pagetsdiseaseofbone/toc.html
  sha256: eaf2f0b15c961bdc9f07217735a87f05526752fb5ecd91bce4e7ce169286fb0e
medquad-7-0000052-3:
  title: Parkinson's Disease
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/parkinsonsdisease/toc.html
  sha256: 51ea3be17b9040320b5c168fbac3e6a19311065c6000acca3954c95047e657d2
medquad-7-0000059-3:
  title: Psoriasis
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/psoriasis/toc.html
  sha256: 3fe493c8f5746896329fc78ccbcc67734787f82f6e0664d063fc532abb5df806
medquad-7-0000061-3:
  title: Rheumatoid Arthritis
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/rheumatoidarthritis/toc.html
  sha256: 72211193c20ebb751b6272079170435b4122dd352bee52f843407412d5decb00
medquad-7-0000062-4:
  title: Shingles
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/shingles/toc.html
  sha256: 1cec52556ff53846a6a19de8df96f3b16213945489e73b0586564e7182019199
medquad-7-0000071-3:
  title: Urinary Tract Infections
  issuer: NIHSeniorHealth
  clause: symptoms
  url: http://nihseniorhealth.gov/urinarytractinfections/toc.html
  sha256: 1bfee7d4135bf6af0dc1bb2a393512877df076cec86aa4d83e3062d32792b3ee
medquad-8-0000001-4:
  title: Alpha-1 Antitrypsin Deficiency
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/aat
  sha256: 1077f8a7c0debd54cc14924ca9a2ffbfad84a9e056b727a27f9fd17dc695535f
medquad-8-0000003-6:
  title: Aneurysm
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/arm
  sha256: e7018f5f77f210146306aefc8ca758dee24ca0b01b7cbfb51f7da9e9990f704a
medquad-8-0000004-5:
  title: Angina
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/angina
  sha256: 1ec82e96c39b6a75380fb12e9c8235d5179aa83aa54536acf01059ffb929ae69
medquad-8-0000006-4:
  title: Aplastic Anemia
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/aplastic
  sha256: 87ab1e1e76e1057f553a81f4433a590895ff44b710698e63c4726f6bbe74ac80
medquad-8-0000009-5:
  title: Asbestos-Related Lung Diseases
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/asb
  sha256: aa1b57577e6d0a390945d4b7b488e329597fbb68fd03eee4c6b53f816ec2180c
medquad-8-0000010-4:
  title: Asthma
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/asthma
  sha256: aa0e2832d5991f2a07a8c87d66c6c6803aa00e7ae8238411974e362972a6c18f
medquad-8-0000019-5:
  title: Broken Heart Syndrome
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/broken-heart-syndrome
  sha256: 86c10a0dcfd020fb7fc732a01949abf1b63682d0f346595c1a70cace13cb20ec
medquad-8-0000028-4:
  title: Cardiogenic Shock
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/shock
  sha256: 60c8acabdfedd3d3ed5c89be8a111d1616625134b86053637663de382f87edbf
medquad-8-0000029-6:
  title: Cardiomyopathy
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/cm
  sha256: 14f904a187cddd10bfe27f3d48113a9aac9adce6060637c4bdfce661bdaab156
medquad-8-0000031-4:
  title: Carotid Artery Disease
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/catd
  sha256: 1ae97b67cbb79bbac96e1de57cff0f69144a914f3cb0e798ddb344a59e9d81a1
medquad-8-0000044-5:
  title: Coronary Heart Disease
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/cad
  sha256: 14b75915b48d63d05feed23d97744c6277da2d6ffaad37f9c319c28f091581a9
medquad-8-0000051-5:
  title: Deep Vein Thrombosis
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/dvt
  sha256: 40410b3cb89035f1f5d849a730861019938c70c25e8a463cf667c7a329cd8717
medquad-8-0000053-5:
  title: Disseminated Intravascular Coagulation
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/dic
  sha256: a0639337a6c1d684e97f26a6a96da183dd2a5c714aab184fd03b1e045bf2e96d
medquad-8-0000056-4:
  title: Endocarditis
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/endo
  sha256: 229f6edc8d849fe6d2459e9863670a45561b4cdd5b0dfa3cb6b5641e74afae80
medquad-8-0000059-6:
  title: Heart Block
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/hb
  sha256: acfb327079f0fbce8610317f6ffc0706b746f55e8e87d50aade3a3e1915de6fc
medquad-8-0000066-5:
  title: Heart Valve Disease
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/hvd
  sha256: 7f249211b3d615456fc192e965d988c45efd29554cb506a62055e08397343485
medquad-8-0000072-5:
  title: Holes in the Heart
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/holes
  sha256: 4077cccb8e85ce32731cf50f540080a409b5cfae0fa05ec3e9c5501ec357951f
medquad-8-0000076-5:
  title: Hypersensitivity Pneumonitis
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/hp
  sha256: da0927a856585d89bcf844df56d799b8ec9dd713367ae73e3f221d57b54f290b
medquad-8-0000077-6:
  title: Hypotension
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/hyp
  sha256: 417cb1876ebc3a2f5e62fbfec9beb0bcef370e37af64fa5f59b9143dc27e32f1
medquad-8-0000078-5:
  title: Idiopathic Pulmonary Fibrosis
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/idiopathic-pulmonary-fibrosis
  sha256: 8b0284b5d7fb8c4b655b8dc13934524a29144a520b0e9c9ac05445f342c967c9
medquad-8-0000079-5:
  title: Immune Thrombocytopenia
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/itp
  sha256: 9a923d1aa7a25d7918298bd19b9a9c3ea4914640173f28d8ecee6a9e59237642
medquad-8-0000082-4:
  title: Iron-Deficiency Anemia
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health-topics/topics/ida
  sha256: 169568c29d202dfcbabca9cf46d64b005a6478878965862989b3611691a0f479
medquad-8-0000090-5:
  title: Metabolic Syndrome
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/ms
  sha256: b66e8232741143c4efa45fcef4eee0a9ca4ee5b450d19c0b711811d59f1cb4f7
medquad-8-0000091-5:
  title: Mitral Valve Prolapse
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/mvp
  sha256: 3c4ca1b3cb1b98ba530e0731848decd7dee1ed8093cc2df81ceefcf3f153d7fd
medquad-8-0000092-4:
  title: Narcolepsy
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/nar
  sha256: e563ae749c8577a16873aa7c6915fcc0207aa20fd710638c8d05df88556af128
medquad-8-0000094-4:
  title: Obesity Hypoventilation Syndrome
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/ohs
  sha256: 62bf9f883f519b5c1ebddc96f6a89cd1094bf28fa8e404b1a959458e90fc9c7c
medquad-8-0000100-5:
  title: Pericarditis
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/peri
  sha256: 0589e2509be96e361825eb062314a86900c4e93d9e3e7b8863ffcca5ed34d0f9
medquad-8-0000101-5:
  title: Peripheral Artery Disease
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/pad
  sha256: 24eb78dc2c07da847dfe27cd1e8e62687a81e5a1a2d804f74d9a49189833247a
medquad-8-0000102-5:
  title: Pernicious Anemia
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/prnanmia
  sha256: 22a3c0bf230fb452a40aa64eebe5b046f5cc3cad1548df2322930370c84da51c
medquad-8-0000104-4:
  title: Pleurisy and Other Pleural Disorders
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/pleurisy
  sha256: c5d4c94220fb22fb5716d097ace054015c15dd8a04d3cfbf681886fc8ed9998f
medquad-8-0000105-6:
  title: Pneumonia
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/pnu
  sha256: 041c7f70116d4611c9ff42a2d070131aad2545884920c7d7c27c6f4918f21a09
medquad-8-0000107-5:
  title: Primary Ciliary Dyskinesia
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/pcd
  sha256: 75eada5e5986f6174eb70057e3bf05a576eaced4dbea1ba90eaadc1ee05c1e30
medquad-8-0000108-5:
  title: Pulmonary Embolism
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/pe
  sha256: f98b4bc3415f47a80fac443f13654748f8ddbee27dfcc4c4035354f32ec006f3
medquad-8-0000109-6:
  title: Pulmonary Hypertension
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/pah
  sha256: 444a3a7c4d3afc66dc7b662a56713105069d18c803c069e7e1c64cc7519c014b
medquad-8-0000112-5:
  title: Respiratory Distress Syndrome
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/rds
  sha256: 94e2d35c969deb9b613d49b7331f43f35b410e161440e7cf051c98818c50a470
medquad-8-0000113-5:
  title: Respiratory Failure
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/rf
  sha256: 1605f70581e79f6e51bf0c6a60adf87cadbd21161390b98811bef39a3a5e12b8
medquad-8-0000116-4:
  title: Sarcoidosis
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/sarc
  sha256: 75e12ea4815fe4871337c698ad235c3f92a9af5bf4d7dcd97201a30cf5f7a64d
medquad-8-0000118-5:
  title: Sleep Apnea
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/sleepapnea
  sha256: cc5ec2e7e693f35ebb2ff43b38f14f774dd74982a0240e0ff3ec811d9f09a288
medquad-8-0000125-4:
  title: Sudden Cardiac Arrest
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/scda
  sha256: fd0a2eb9c030fdf2ff0f4cac91e1b2a76ad46c24f1e03161275628a530d1bcec
medquad-8-0000126-4:
  title: Tetralogy of Fallot
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/tof
  sha256: e40f9dc284a78ea951910c434d2e5a14c4603285749504d6451598902ea8eff8
medquad-8-0000127-5:
  title: Thalassemias
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/thalassemia
  sha256: d96089a2936f2d82bb94a0cfddb6301b27676e0f6c3d4650f1917282cce28767
medquad-8-0000129-5:
  title: Thrombocythemia and Thrombocytosis
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/thrm
  sha256: 9a0377431cd0c78cdf97583eaaa17e99cce7b658e3230094143295c58f4678e3
medquad-8-0000131-5:
  title: Thrombotic Thrombocytopenic Purpura
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/ttp
  sha256: 4beeefe2df452afc9a6b474ec254e4e33be72fb2ae58196d37787116748e9b74
medquad-8-0000135-5:
  title: Varicose Veins
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/vv
  sha256: b83cbe45ef089ff7fe7655d544c364543cb46c3547c166bd225942974fd848c6
medquad-8-0000139-3:
  title: Von Willebrand Disease
  issuer: NHLBI
  clause: symptoms
  url: http://www.nhlbi.nih.gov/health/health-topics/topics/vwd
  sha256: 8e554a8ec355c2b4d79525b55936f3907ffb97be5c6f25d802789bbda7a5c088
medquad-9-0000054-13:
  title: Botulism
  issuer: CDC
  clause: symptoms
  url: http://www.cdc.gov/nczved/divisions/dfbmd/diseases/botulism/
  sha256: 0b7dc79c98a3115ec7021d736974bd080e539cbc1cb20717e05099222866e501
medquad-9-0000341-1:
  title: Q Fever
  issuer: CDC
  clause: symptoms
  url: http://www.cdc.gov/qfever
  sha256: 70100e5b83c6fe0619084ccf74e464b0468943d6670bd949367c326b0ce48117
medquad-9-0000342-2:
  title: Rabies
  issuer: CDC
  clause: symptoms
  url: http://www.cdc.gov/rabies/
  sha256: c04b5fbeba6e07e959d9568344ddbfccdf49f8f63111e18fb86864cb32c43254
nhc-cp2019-001-dx:
  title: 原发性甲状旁腺机能亢进症临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 内分泌病与代谢病
  sha256: d847ea12a03dc0b528511fad62d6566df3edc09ac2f7bde56c868f35e61c0324
nhc-cp2019-002-dx:
  title: 原发性甲状腺功能减退症临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 内分泌病与代谢病
  sha256: a1b067736dfc0dd9a985b9e5e0feafe553db0f64a08e48610dc4c4eb04559e5b
nhc-cp2019-003-dx:
  title: 原发性骨质疏松症临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 内分泌病与代谢病
  sha256: e951f3e5c358dc57ef6212e764ba1bf9a70a77cb323b15787207cf39814531d3
nhc-cp2019-004-dx:
  title: 嗜铬细胞瘤副神经节瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 内分泌病与代谢病
  sha256: 15ae11e933070bac71ae8ef28836a112f92836705dfb1a44b4f71835d036fb8c
nhc-cp2019-005-dx:
  title: 垂体催乳素瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 内分泌病与代谢病
  sha256: 5d167999a1d0c5461cb7d9fc2a72563dda28136229e9838553b5883f287f28f5
nhc-cp2019-006-dx:
  title: 尿崩症临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 内分泌病与代谢病
  sha256: 8f5ce9768a86efabcd457da07aa35881014d5d9d0f6dfa11974a87b1eeffdb21
nhc-cp2019-007-dx:
  title: 库欣综合征临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 内分泌病与代谢病
  sha256: be53f037f1b02912339a3211e3e502e4a75019d0cecb18bdb5372833316a667d
nhc-cp2019-009-dx:
  title: 下颌骨骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 口腔医学
  sha256: 92d207f9a1970bbfac2d61211f6f183fde3b6fc9403bfead1de1207c3802c25b
nhc-cp2019-012-dx:
  title: 单纯疱疹临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 口腔医学
  sha256: 2dab6b4f6f52eac42a3a9d11d889c0f6e3da28546e59664227c1a5a101ca0427
nhc-cp2019-013-dx:
  title: 口腔念珠菌病临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 口腔医学
  sha256: e72ec71dbe711748feff451931a429d4b55212fcb0f4d8184c31c69c4692be85
nhc-cp2019-014-dx:
  title: 口腔扁平苔藓临床路径（2019年改版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 口腔医学
  sha256: 5526442a6cd33831b59f861aa867138bf01cd49ed18fb57d119c79241c7bd545
nhc-cp2019-015-dx:
  title: 复发性阿弗他溃疡临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 口腔医学
  sha256: acda618756150c97f1e1a6d98554ee71e5b25373273208725b8cb6fdf5492b8d
nhc-cp2019-019-dx:
  title: 腮腺多形性腺瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 口腔医学
  sha256: 84db15935e3f960ea48156cfe931c3b9acecdf503501a89c085a3b47f79f8688
nhc-cp2019-020-dx:
  title: 舌癌临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 口腔医学
  sha256: df95cf68199f2bc40f3e9771004405d5b906a2bfdfcb7ecd977b3de6430396ab
nhc-cp2019-022-dx:
  title: 原发性支气管肺癌临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 呼吸病
  sha256: 49def927333b3c46d847aa832914b060ff494b10d342744b7d577a0690ac287b
nhc-cp2019-023-dx:
  title: 急性呼吸窘迫综合征临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 呼吸病
  sha256: 90d41be68e8b0eab93ead038230fa663dbc8617c5f08a18ce20925d133ce831e
nhc-cp2019-024-dx:
  title: 慢性肺源性心脏病临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 呼吸病
  sha256: 2a9860ede1d051915847072677588df1ae30343bb5a863d940e7bbb894c05e57
nhc-cp2019-025-dx:
  title: 特发性肺纤维化临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 呼吸病
  sha256: d63625d1723bb739f4ac289d7c24a693926317edf2466f66fa0975cb4b772fad
nhc-cp2019-026-dx:
  title: 结核性胸膜炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 呼吸病
  sha256: d3f4c7c2e478aa1e83a4e6298cb0fe4396039ea29edbd3aff96dacc1b28d0395
nhc-cp2019-027-dx:
  title: 肺脓肿临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 呼吸病
  sha256: 329ea1e3c907527e8dc9c30d8542c79b032501f0926e8b72ab1afbba75feb2f7
nhc-cp2019-028-dx:
  title: 胸膜间皮瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 呼吸病
  sha256: 90424099c14cccaa44ad84cb690f7969ae8972e19e322c38bea39f408aa03d2b
nhc-cp2019-029-dx:
  title: 自发性气胸（呼吸内科）临床路径 (2019年版)
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 呼吸病
  sha256: 14831f915b5aa335e3e579fb6f4fb48c5e400a25bf113e07ede124844ef666d3
nhc-cp2019-031-dx:
  title: 子宫腺肌病（全子宫切除术）临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 妇产科
  sha256: 6f641dd403d3c3a10b98b56cc1f832aaa0230e8bd3fc1591141c166638200ba5
nhc-cp2019-032-dx:
  title: 完全性前置胎盘临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 妇产科
  sha256: 62c8f9b429ff63df8fd63ed57f1cf9af59a6f406d7212eec5cfd9816831876ea
nhc-cp2019-033-dx:
  title: 自然临产阴道分娩临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 妇产科
  sha256: 837986cb24111611e2276f25d385e2228f3bc9731e5f4bf1a97da25c005ae27a
nhc-cp2019-035-dx:
  title: 足月胎膜早破行阴道分娩临床路径（2019年版)
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 妇产科
  sha256: f409b8722ec5ad3eec9ae20fb8bd28916b9c7b775e3c3f84bcf09e30a955c389
nhc-cp2019-036-dx:
  title: 过期妊娠临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 妇产科
  sha256: ffd71bbe673143f8ae29fad3b883127b133c8d1d4fb45ee29e14fdb27c07f80e
nhc-cp2019-038-dx:
  title: 阴道分娩因胎盘因素导致产后出血临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 妇产科
  sha256: 3e16730b4447469d7778f8cab4ae3b97dda0011799c6eb90204e899a6d335a87
nhc-cp2019-039-dx:
  title: 1型糖尿病临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿内科
  sha256: 6f8d44fb99c0006a1e2d13d99753e35cf416991b6fdaa03bb9c49c961e7e9a09
nhc-cp2019-040-dx:
  title: 传染性单核细胞增多症临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿内科
  sha256: 1923e9b7b1b7e65160e3905ba0ef6e4b703f763dbf0f8ff01547baed86bb3e73
nhc-cp2019-046-dx:
  title: 川崎病临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿内科
  sha256: 1dc9ffbe08e43ca318a488c3f0b7bc4eea67a4e85a2afffb70b767f717b4d6a2
nhc-cp2019-047-dx:
  title: 急性肾小球肾炎（急性链球菌感染后）临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿内科
  sha256: cd65b4afa818bb05ae66ae0f9e2dc9afcb426241306b09bd7fb874ddb100b565
nhc-cp2019-050-dx:
  title: 支气管肺炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿内科
  sha256: db968ec401c4a78d1bd396d11534ed41de82a182136c24c8d7fbf011ad77a7e8
nhc-cp2019-051-dx:
  title: 新生儿胎粪吸入综合征临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿内科
  sha256: 55462493bbe1a638cb1bee058e7bcec67f149d2634adfa62c7bff03390865757
nhc-cp2019-053-dx:
  title: 热性惊厥临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿内科
  sha256: f65ed1671c17ad5cfa7d9ce5418ebab99443c03cce7550f822ab0cd43ac73b88
nhc-cp2019-060-dx:
  title: 先天性巨结肠临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: 2f5b14dcf87fc08a084fa03d1cb466f2b7cbd30d070d4dcb93e63321aa4b9d1e
nhc-cp2019-061-dx:
  title: 先天性幽门肥厚性狭窄临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: 46761854f380bf290f7ab9da27709a825120d4a8f7ded290b7211e3b2e1eeea0
nhc-cp2019-062-dx:
  title: 先天性肌性斜颈临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: 464a3d850c318db36d7975809338ef993b9757c21f53c8bf09819b9c1a07d2c5
nhc-cp2019-063-dx:
  title: 先天性肛门直肠畸形（中低位）临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: 9f7d9baab01fd19243f0316f22428e6a97b1b31d30e608fc817b9087b44d4148
nhc-cp2019-064-dx:
  title: 先天性肠旋转不良临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: 6c662ba38d5692e15ad51278b9f8e2ce62dc73bcd0e73d806ed7d5f68e24bbf8
nhc-cp2019-066-dx:
  title: 尿道下裂临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: a22c131a51db7c6f33b00d1f89e1d465a530a5feb76faaf2eed62b00f88aa88f
nhc-cp2019-068-dx:
  title: 急性肠套叠临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: 5a5f414f028b14e03825c61cddf6c8cdfbf4e543e155755fc501a25791aaf9d0
nhc-cp2019-069-dx:
  title: 梅克尔憩室临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: 041137c04d567470bae9362c14180b7ae933f67b424b4a550ad01c75a4f6d435
nhc-cp2019-070-dx:
  title: 甲状舌管囊肿或鳃源性囊肿临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: cb8a682108972858c25e4ee3354ad8d8864f41f7fbf38db13787fb915bc11843
nhc-cp2019-071-dx:
  title: 隐睾临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 小儿外科
  sha256: 0ad20847a9a2134bfff736d98b3624a46739ad635b1a6567932bc4e90c1c39ee
nhc-cp2019-072-dx:
  title: 动脉导管未闭直视闭合术临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管外科
  sha256: 930866b086c2772dfc915b6cdff9000bd120e3dd926ddac873c3d8c0088cbfa9
nhc-cp2019-073-dx:
  title: 继发孔型房间隔缺损直视修补术临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管外科
  sha256: 51e618a93abbb7806f6b05afb629e6d5c0992fca5ebc9fe8a744aef9eaecc362
nhc-cp2019-074-dx:
  title: 不稳定型心绞痛介入治疗临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: 2420fff887583e76e9942d8d072df615edf6b1a58a3aa85443f3789f848b1570
nhc-cp2019-075-dx:
  title: 主动脉夹层（内科）临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: 182b4b3268d90aa4d310b55157f4869fea35cb829c132163b280f4f8028f779b
nhc-cp2019-076-dx:
  title: 心房颤动介入治疗临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: 6dd1192b800f8d4f5a952ad7319fce3a76695d309c2a5069fccc2cd96d3e9a12
nhc-cp2019-077-dx:
  title: 急性ST段抬高心肌梗死临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: 649941136ef088fed5be3db66e69e6d622fd0451e9ed2c769f50e61ce02148ea
nhc-cp2019-078-dx:
  title: 急性左心衰竭临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: d6470cbabf191acb3da8eeac38c3ae2929954a04d81ecd8a3d838f651718da48
nhc-cp2019-079-dx:
  title: 慢性稳定型心绞痛介入治疗临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: 09da027ef26e89e31d140cb19e53319fdb4f048c1081e780908c474a7a941932
nhc-cp2019-080-dx:
  title: 房性心动过速临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: 818305975509a443c2b96dcb430c7bae91f07aef5db4aee869f245832f9ad725
nhc-cp2019-081-dx:
  title: 持续性室性心动过速临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: 297220222fc65d989f5a98a9199e8ff10c71e45d3356124b101c4c13de921407
nhc-cp2019-082-dx:
  title: 病态窦房结综合征临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: 5258833aa398cbc579f3187813d1c5b17ce08bf378df32444118446e85abf1cf
nhc-cp2019-083-dx:
  title: 肾血管性高血压临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 心血管系统
  sha256: 4fd864af1f34368e9e3e29a9cc7ac7906226c596a16961d381ac24a29f9b03e9
nhc-cp2019-084-dx:
  title: 乳腺良性肿瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: a33dede45ccecbfca61f1c550786b38348e98ed49b7fc232440ffe25ec214850
nhc-cp2019-085-dx:
  title: 克罗恩病临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 09c152df39c9ab764cb4e0f4e2193777205573be6b5585122516ecc06811d6ec
nhc-cp2019-086-dx:
  title: 原发性甲状腺机能亢进症临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 00126958c3e985d86ad412833aba8351b4488508da1ef8dad53fc3e90af7a5a0
nhc-cp2019-087-dx:
  title: 原发性肝细胞癌临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: c1e44ef3fc649a9e894e531f2a7ae587f8821d9e298a9c0e7ca3266855a5a9fd
nhc-cp2019-088-dx:
  title: 小肠-胃肠间质瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 9a5303498e731099387249bda34c2d734a150eb88f8bfb91cc8dd93eff169028
nhc-cp2019-089-dx:
  title: 急性乳腺炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: b5f1a5cb4b0d0d1b7b3e0c130428fd0776a7f9229194131a52dce57a5261a2d4
nhc-cp2019-091-dx:
  title: 慢性胆囊炎(双版本）临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 03e0bb2597ec3276184b3cfb9cc67b0387f99ea12515aaa67ab447b0962fab60
nhc-cp2019-092-dx:
  title: 甲状腺良性肿瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 9724f5af42b20d794dd6de92127eac174f6df951da0e2cdf3a7f42f17953da5b
nhc-cp2019-093-dx:
  title: 直肠息肉临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: c44d522f6840e8041e0506bc5c9b600da89943447f24cd1a496947f5270ee161
nhc-cp2019-094-dx:
  title: 细菌性肝脓肿临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 7117c73c48fb93f13c605e6d4a289e127b9ebff42274f70f08266aa268ef6f3a
nhc-cp2019-095-dx:
  title: 结节性甲状腺肿临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: c4f80c40312d64a795b42de9b223e33ad5733a3a52233cd2db5e38d90a086120
nhc-cp2019-096-dx:
  title: 肛周脓肿临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: f1d98e2c46d6b6ee6e4e8b6a9ea13c722644ff2f27b7919c86dadb7d8f4fe324
nhc-cp2019-097-dx:
  title: 肛裂临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 72bf113b42eac7356d40be173b12c48f66c023ce0988003e8768bde3dc6f3bf3
nhc-cp2019-098-dx:
  title: 肝门胆管癌临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: be1e6a66342eb6ff5b9b1c018ff3a06a66d262fe0f3d975e1a8eba7abc3f484b
nhc-cp2019-099-dx:
  title: 肠外瘘临床路径(2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: c015fde614dd1b255e79ee67034e856d7579cf876208f7a6c2f73b1a95e1b390
nhc-cp2019-100-dx:
  title: 胃十二指肠溃疡（胃肠外科）临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: de6f12122dd9c8101d60768c897ea0dfe76f92bd78e5e1428828f74d7a410106
nhc-cp2019-101-dx:
  title: 胆囊结石合并急性胆囊炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 6e79454851d40fc477943bd9f9cbfa7db24b59ce8e44417eed9352f4ea1796f6
nhc-cp2019-102-dx:
  title: 胆管结石合并胆管炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: e50512cd1a41aecca80569038b260a32bb5b5583425496aed7f1becb5021b49d
nhc-cp2019-103-dx:
  title: 胆管结石（无胆管炎或胆囊炎）临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: dde7a6bb48736af843469433584909a3503f69c201d532304e1d2c90bb7390f9
nhc-cp2019-104-dx:
  title: 胰腺假性囊肿临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 22fdadc7a2c3d465c54b66ba923a68bd929767d636ab21fb951f5a2e38e1b720
nhc-cp2019-105-dx:
  title: 胰腺癌临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 765f3312fb6c42920bf5905b7a5be30eadc01643cd7aa4b0a500a8c150e83688
nhc-cp2019-106-dx:
  title: 脾破裂临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 3ee7bd2e4e0e3bc272ce9214ab8da7ce2543f09a12b7af8551358f38b2720435
nhc-cp2019-107-dx:
  title: 血栓性外痔临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: 16a5545f542638f6422449faccf7cd062aa23f3d1599a9dbe8f37025809ae871
nhc-cp2019-108-dx:
  title: 门静脉高压症临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 普通外科
  sha256: ea3d9cd2d890afc2fbec4fe3640265f8269fbf2d68de5d88b54cc76f59e7ddf3
nhc-cp2019-117-dx:
  title: 上消化道出血临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: 8cebc60744de0095f893cd664201f9a9cac577a44b39472fcd8150437738bf2d
nhc-cp2019-118-dx:
  title: 内镜下胃息肉切除术临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: 42c9b7f33155e335d014643f15c44ed5591205596b1c1f26e8fd8d3990ebb212
nhc-cp2019-119-dx:
  title: 十二指肠溃疡出血临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: cdd9781de20ff305cbf2685f31ae953bed1cf5ff275169e339b01724e808b01b
nhc-cp2019-120-dx:
  title: 大肠息肉临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: 0b07aa8ae1540d84098a6613790df1214442b5b560cde765858b829fdd084803
nhc-cp2019-121-dx:
  title: 溃疡性结肠炎中度临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: 186f1045b9b61717178d57654e5a074fb4ba6619b219b2c5e17f21bb71c7e68d
nhc-cp2019-123-dx:
  title: 肝硬化并发肝性脑病临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: afcaa93398e711e4e829b072456c4a1d275a4f7d3410ab250eb0268adf34dbf6
nhc-cp2019-124-dx:
  title: 肝硬化腹水临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: 752bf6477d89916985893731be898bf6a92cb854aced7f2cc912531060857ff8
nhc-cp2019-125-dx:
  title: 胃溃疡合并出血（药物治疗）临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: 81761f7b2be9b1ee461f0bde3a1984ff3d8e0a8914ea443c0ec137cd2540acf1
nhc-cp2019-126-dx:
  title: 胆总管结石临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: fa75f897fb18b54012fb59a683efc163eab2802b783709ea3679cec9c8128003
nhc-cp2019-128-dx:
  title: 轻症急性胰腺炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 消化病
  sha256: 07b8ea99a707a561c1d26115f797cc638e2412ed76260c80bdf900852cb82c38
nhc-cp2019-129-dx:
  title: 寻常型天疱疮临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 皮肤性病学
  sha256: f20e0ba67973fb5e6d6d717151bb1dc09f2a2fc35aa867f3b6eae5781e218286
nhc-cp2019-130-dx:
  title: 带状疱疹临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 皮肤性病学
  sha256: 184ba6f7398887def6542fb85c39b2dbf5c7ed003a60410e3462300955884572
nhc-cp2019-131-dx:
  title: 皮肌炎 多发性肌炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 皮肤性病学
  sha256: 40afe34a23efae036c204329504f458f9c223415e9fe5b31dcb9b064ea2c797a
nhc-cp2019-133-dx:
  title: 上睑下垂临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 眼科
  sha256: 2678e094e3d961189dbb0a30bcf37f6803dd11a74a06e4791f644bedec82d1b7
nhc-cp2019-134-dx:
  title: 急性虹膜睫状体炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 眼科
  sha256: 914ed3b5424b87374adbe814b32a37bfeb8b8b24cb72eb3a504a6e2dc2d9a9df
nhc-cp2019-135-dx:
  title: 慢性泪囊炎泪囊鼻腔吻合术临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 眼科
  sha256: 8344e4fc53c379305efaa299e702d5e9f0cd6cd8e71523edd90752463d5764db
nhc-cp2019-138-dx:
  title: 老年性白内障临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 眼科
  sha256: e30817f7fa9c8f975ceda69c1a901ed512a099e320b8d170513a762d6d245d00
nhc-cp2019-139-dx:
  title: 角膜裂伤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 眼科
  sha256: 9a96403d7c9cb9dee5d56990af14b9e0526758e0e43249aca0191fd059681a13
nhc-cp2019-141-dx:
  title: 三叉神经痛临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 神经外科
  sha256: 9075198409b983aa99e1494a15c6679f16b9a0c11fa1285f191824aef31f495b
nhc-cp2019-143-dx:
  title: 创伤性急性硬脑膜下血肿临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 神经外科
  sha256: ce4e78e98b5daf9474650d83b4567ac75f9e5ac79f7a7fe35c9761e45728bd27
nhc-cp2019-144-dx:
  title: 创伤性闭合性硬脑膜外血肿临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 神经外科
  sha256: 44f1478acf5c4855939320c772807d4f5b796fb41e1faeceb75740305559b416
nhc-cp2019-145-dx:
  title: 大脑中动脉动脉瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 神经外科
  sha256: 6196c53e2d97fb2b1823e9862e9ea59db564772d6f50a514e9faaffcde1f15dd
nhc-cp2019-146-dx:
  title: 大脑凸面脑膜瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 神经外科
  sha256: bad63341348353c7d8e5a639bd679c9f3b7219f066688ff69eda1539f6bd5472
nhc-cp2019-147-dx:
  title: 大脑半球胶质瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 神经外科
  sha256: e9611b3fad360f5d3827f0b0b35dc249932f6acbe1206735f29fd0a8e10f9121
nhc-cp2019-148-dx:
  title: 小脑扁桃体下疝畸形临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 神经外科
  sha256: 0c1fbd69100d2746fb0a5b6322c0f9667422128be02062512246de1b867c6b55
nhc-cp2019-151-dx:
  title: 颅骨凹陷性骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 神经外科
  sha256: e2df98167906d88ee8efc594065dfd388c8505f9f54629c174e3375c4c382a50
nhc-cp2019-154-dx:
  title: 分泌性中耳炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 耳鼻咽喉科
  sha256: 03453e528ad475d30c6b0660d77407af15ab9e203d0c7d8d51725d026fd3b4b3
nhc-cp2019-155-dx:
  title: 慢性化脓性中耳炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 耳鼻咽喉科
  sha256: b99440b23c502ca682e1d8f0cb92349eaad01f229d3bec0698d231d9d5b74a20
nhc-cp2019-156-dx:
  title: 慢性扁桃体炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 耳鼻咽喉科
  sha256: dc49ca9e2d1d7ee585ec073ba34f3c467f31bfb02b725df3d469239f4432ea9a
nhc-cp2019-157-dx:
  title: 慢性鼻－鼻窦炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 耳鼻咽喉科
  sha256: 4d1936a055657815511acd1dd5720b0139a60b691e33c1c113a9cc759560f377
nhc-cp2019-158-dx:
  title: '甲状腺肿瘤临床路径（2019年版） '
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 耳鼻咽喉科
  sha256: fdcf315018a7696a33302617fd8d338f7df0a00ba01e2cf0d46473562be35fa2
nhc-cp2019-159-dx:
  title: 突发性耳聋临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 耳鼻咽喉科
  sha256: b704324500bd102b39fcbe66f06b5a48637adce445af1f6bf60deb87ad90a42d
nhc-cp2019-160-dx:
  title: 腺样体肥大临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 耳鼻咽喉科
  sha256: 765dc68c3238c1483f417193d73a01753e6c300913910e19322046acc74e2327
nhc-cp2019-161-dx:
  title: 鼻中隔偏曲临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 耳鼻咽喉科
  sha256: 581a07fb80015e4eafa175b4b4b312a9a004055ae6b1ef3536be67cb09040cba
nhc-cp2019-162-dx:
  title: 鼻腔鼻窦恶性肿瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 耳鼻咽喉科
  sha256: ce165b70c07b7a15a28a7588584bd773b18411ebf4ab794c8e16020877397253
nhc-cp2019-163-dx:
  title: Ⅰ型新月体肾炎血浆置换治疗临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 肾脏病
  sha256: 7c7e0f7d46af450d936182acb91bf8d2b48665c01701433e864c2bd88986bfe5
nhc-cp2019-164-dx:
  title: 急性肾损伤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 肾脏病
  sha256: 776cad5b887034ce223914997af4876e4d0ca2ca6cb879c4a3685c91bb7a5a16
nhc-cp2019-165-dx:
  title: 慢性肾炎综合征（疑似IgA肾病）行肾穿刺活检临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 肾脏病
  sha256: ae8ca7981c93897ab06861c385127ca281658d54e0ef38f69437ec3e8bfcd50e
nhc-cp2019-166-dx:
  title: 终末期肾病常规血液透析导入治疗临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 肾脏病
  sha256: a309e781cf2d3eb3bb3320583b092c3411e09120b7ae44613a739d5826169b6c
nhc-cp2019-167-dx:
  title: 腹膜透析后腹膜炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 肾脏病
  sha256: a2dfaf19d0cc9b51a0b37144be4b452cabbdab45a39ff42faed4ea523fdc2e9f
nhc-cp2019-168-dx:
  title: 支气管扩张症外科治疗临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 胸外科
  sha256: 51b3d32a12961746e9202054a6fac8d7443a23e73f038d2ebab9b1af251f5c61
nhc-cp2019-169-dx:
  title: 气管恶性肿瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 胸外科
  sha256: 353c4f377740499cce9b7f333739e0c11ccf610ad0f2f10188d407a2d9f179c8
nhc-cp2019-170-dx:
  title: 漏斗胸临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 胸外科
  sha256: 6785073602cd133d4e7440c691bc412295d46401ad7da663c957668d5e86bf2f
nhc-cp2019-173-dx:
  title: 肋骨骨折合并血气胸临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 胸外科
  sha256: 62bf8e6ca64ac7d078cfe0f008057399aa0c90eace12f5b253ba078fb31540c0
nhc-cp2019-175-dx:
  title: 自发性气胸临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 胸外科
  sha256: 5548a9ffea80015d0240931c6d5dd3702e8379003bef5aa78a0270b94b96c138
nhc-cp2019-176-dx:
  title: 贲门失弛缓症临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 胸外科
  sha256: fff2e7a116e702035160e48ca7e8d6007167ca56d3f367ebe84d4e941967412b
nhc-cp2019-177-dx:
  title: 非侵袭性胸腺瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 胸外科
  sha256: 2b90ff8a4f8ba836f7c192ec110a35d128859119b65144d4e905c455be651363
nhc-cp2019-178-dx:
  title: 食管平滑肌瘤临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 胸外科
  sha256: ff77043fc8d741c2f99cc6948a28eefcbd2f4fdc4ecc3f496f98487a3c20b7c9
nhc-cp2019-179-dx:
  title: 食管裂孔疝临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 胸外科
  sha256: bd43e66964779808b39406922cce0c7cebd0865bb3bdf4dea68133106d695b71
nhc-cp2019-180-dx:
  title: 慢性淋巴细胞白血病（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 血液病
  sha256: 4a7cfd13ad8dcae3b5b7998342aa7f423ad0e3718b9d9e32dcc3702b910a44a2
nhc-cp2019-181-dx:
  title: 自身免疫性溶血性贫血临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 血液病
  sha256: 7406ff6a19f9bf4d2df2665bc3631281aec2761d2b5c16dfbc906d3b1c81b932
nhc-cp2019-182-dx:
  title: 血友病A临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 血液病
  sha256: d131c3ffa5cfd81476872232bedc2d84cca1451db0d4cbf16ac8db5ba61437dc
nhc-cp2019-184-dx:
  title: 尺桡骨干骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 6b466ab149eb60c1a636d5246ca47ee698c40080029ab0da95b8ea9ed6b4ba23
nhc-cp2019-185-dx:
  title: 尺骨鹰嘴骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: c32dbbd550d578368b487a0d2981901a3ab0c52d5cb87d5d08a0431cc4bca76d
nhc-cp2019-187-dx:
  title: 股骨下端骨肉瘤人工假体置换临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 905f07ba39e47b5805641b8e11e16c69a2ae133a1cb4cf17fb82cd3059172809
nhc-cp2019-188-dx:
  title: 股骨头坏死人工髋关节置换术临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: e124cff0f88e6b2a27d0b75ddc242f69b5ba9fabd9d9b2924b132b97f9931ba7
nhc-cp2019-189-dx:
  title: 股骨干骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 584e011d254edb896a75639669e78aec66cd04750d69713297c680e477eaf2ee
nhc-cp2019-190-dx:
  title: 股骨颈骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 62362fb1d3b1a0747d5e119f1e71c92af77b752f2ba81bd8205fab9a3761187b
nhc-cp2019-191-dx:
  title: 股骨髁骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 9bdc3a98e3fa6ba1c99d2b076138567a020db77c55f25a3244a5a8ddf979e05e
nhc-cp2019-192-dx:
  title: 肱骨干骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: d60a9e1afa91a938230f21be6f4c287e49a2ec1bff5e5c5983deb276b321eb7c
nhc-cp2019-193-dx:
  title: 肱骨髁骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 25a5579517bc1ccf8201255eca4a659bae21a0e0dbd574f48ae55f7e472f19c7
nhc-cp2019-194-dx:
  title: 胫腓骨干骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 227a793b122d0839237b255696cb7b730ec99c07aac131a5d05a12b8f4a52663
nhc-cp2019-195-dx:
  title: 胫骨平台骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 7270231cd81de09689e6eff44f5b745613aa80067e03e76f44db2327640d9eca
nhc-cp2019-196-dx:
  title: 胸椎管狭窄症临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 79616607d0003115ce29800cef75fc85bde7dc06f99a7d998b24757ca92f9441
nhc-cp2019-197-dx:
  title: 膝内翻临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: b6cb24f920c815163e25b1e0a3a764115a4a3bd7695a6ead50ece58118746107
nhc-cp2019-198-dx:
  title: 踝关节骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 7205eeae62292646d31b6902be962a6022278c80ca053514b682c052dc0067ac
nhc-cp2019-199-dx:
  title: 重度膝关节骨关节炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: eb12967c600b30f902687434586564128412bb0e2697c84eebd80a614fa312cf
nhc-cp2019-200-dx:
  title: 青少年特发性脊柱侧凸临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 12e76bd3061e92253be321ed58d3a87cd239022b3f3ce9715b0474fab1fde905
nhc-cp2019-201-dx:
  title: 颈椎病临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: bb7924bdce1d44b46e8cabda94bbbf8d3181c1d8710edeafb73446b77e4c5a0c
nhc-cp2019-202-dx:
  title: 髋关节发育不良临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: b5de6ee8ff69ad1d5034571c01e63f41e7c3aad3a2598a311b02abac872fdb08
nhc-cp2019-203-dx:
  title: 髋关节骨关节炎临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 740d3148619f80388efd261d987dda8f617db293a46627d777a544156d4c7951
nhc-cp2019-204-dx:
  title: 髌骨骨折临床路径（2019年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2019
  clause: （二）诊断依据
  department: 骨科
  sha256: 66a5eca7b8f31378e9661fbb0e213a8bc911185f233f6720827779f49cfbf6b9
nhc-mental2020-0003:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第一章 器质性精神障碍 / 第一节 谵妄 / 三、临床特征与评估
  sha256: 91da74aa6e4d593da3c87bb212933f36322d9830bdc1d56b3933c03e1f3aa834
nhc-mental2020-0009:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第一章 器质性精神障碍 / 第一节 谵妄 / 三、临床特征与评估
  sha256: d560d1cfe4eaf2fc5f66573dbb64b330a159e1be1a0e7cf3dec328ac12e08076
nhc-mental2020-0015:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第一章 器质性精神障碍 / 第一节 谵妄 / 三、临床特征与评估
  sha256: 545fac1cbca3d238854730d5e04e1b3b20ace2352af655e6e17ddaa589fbdb61
nhc-mental2020-0021:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第一章 器质性精神障碍 / 第四节 路易体病 / 三、临床特征与评估
  sha256: 0a94c9bd47cb70c45705ca7d0961f7e73e32c090be1c9f2c56087f4f36f5d41c
nhc-mental2020-0059:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第二章 精神活性物质使用所致障碍 / 一、临床特征
  sha256: af24a6bc0af6f478f2eae3f66336c6ec4d1c00ba364698db8f7105da8aa06a4d
nhc-mental2020-0062:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第二章 精神活性物质使用所致障碍 / 一、临床特征
  sha256: d2c23a315ca76201b522207bfe7459fb2795eeef1000bf108a61f5c9157abc72
nhc-mental2020-0065:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第二章 精神活性物质使用所致障碍 / 一、临床表现
  sha256: 51db7b46d77271585e084eca27eecb21d525ab727badcd36d7a40f16b934f059
nhc-mental2020-0093:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第三章 精神分裂症及其他原发性精神病性障碍 / 三、临床特征与评估
  sha256: 76e1a464404dd3c0f87c518b5a4244dabb65b0b960a7386f8929849271d6e490
nhc-mental2020-0113:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第三章 精神分裂症及其他原发性精神病性障碍 / 三、临床特征与评估
  sha256: abaf95d80be51dc16dec6a8ff0f814685373d45e46b38440d3043e23cfd7f041
nhc-mental2020-0119:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第三章 精神分裂症及其他原发性精神病性障碍 / 三、临床特征与评估
  sha256: b4c4ff4d7112ed5c268e3cc985071eeb0d0dd181552258d1bd7e2010ffaa5536
nhc-mental2020-0124:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第四章 双相障碍 / 三、临床特征与评估
  sha256: 3885d35fd3fe6593aa8002d51ec1a0b30e7c22489471a02e13eb4576a7d130fd
nhc-mental2020-0130:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第五章 抑郁障碍 / 三、临床特征与评估
  sha256: 4ee93c6b91fdcc2071000f096180719acef602e02e6a1deb8b423eecdfe46c55
nhc-mental2020-0142:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第六章 焦虑障碍 / 第一节 概述 / 三、临床特征与评估
  sha256: a8c07365771a61ad0100e4c685f73381b52f04e4d0e38a287f6019da47ffd6d1
nhc-mental2020-0148:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第六章 焦虑障碍 / 第一节 概述 / 三、临床特征与评估
  sha256: 8965919e8c726c9a7774c852285290163a47c9d00a13499dc117e127bfbb44c7
nhc-mental2020-0154:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第六章 焦虑障碍 / 第四节 场所恐惧症 / 三、临床特征与评估
  sha256: fbb3ac120490c19ed1ee6e9b2554350633c028b2f57210d0c288a5ee0da831a9
nhc-mental2020-0160:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第六章 焦虑障碍 / 第四节 场所恐惧症 / 三、临床特征与评估
  sha256: 89772208ed49fb4a813abbc38782dc78abeba186e0d9accf9f9fda4ecbace834
nhc-mental2020-0166:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第六章 焦虑障碍 / 第四节 场所恐惧症 / 三、临床特征与评估
  sha256: 25ecf829592559bf7c3a1299851ab8954d102e51c42c321f919434df31c31fc7
nhc-mental2020-0172:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第七章 强迫及相关障碍 / 第一节 强迫症 / 三、临床特征与评估
  sha256: 93233ee44d68b1bad49609c7830633b03be348a2dfc7634064759c0f495c51e1
nhc-mental2020-0197:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第八章 创伤及应激相关障碍 / 第一节 概述 / 一、临床特征与评估
  sha256: e994ca621056e0051e2c228ac9677f553698317a3f8f4ce6842d182025374bfd
nhc-mental2020-0201:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第八章 创伤及应激相关障碍 / 第一节 概述 / 一、临床特征与评估
  sha256: 1637ee238bfb65096d2745a717fd1bcd50839161bb1ca136160e95759c39df29
nhc-mental2020-0206:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第八章 创伤及应激相关障碍 / 第四节 适应障碍 / 一、临床特征与评估
  sha256: ba2d237bc24e51f95e15357a0e065af3da4bda36284fbee9151726adb023b23a
nhc-mental2020-0220:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第九章 分离障碍 / 第二节 分离性神经症状障碍 / 二、临床特征与评估
  sha256: df257d0f4a4e7a154eba9550e326dcd3a8ac69a9e6940b836bd6168334290de0
nhc-mental2020-0242:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第十章 躯体症状及相关障碍 / 三、临床特征与评估
  sha256: 2c3de7f8da4f95751c06bcdbe3e4f0280f410ffada403b8b876fea577154578a
nhc-mental2020-0246:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第十章 躯体症状及相关障碍 / 第二节 疾病焦虑障碍 / 二、临床特征和评估
  sha256: c8b381d6766630434af70d468b7ca64729b5d8902e61de3e6151efc82f4f0b0c
nhc-mental2020-0265:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第十一章 进食与喂养障碍 / 第一节 概述 / 二、临床特征与评估要点
  sha256: 1a3c7a5dd2ef3e3eef31125a6166643da1a783abc6f44d2618b40e7aff04eba9
nhc-mental2020-0270:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第十一章 进食与喂养障碍 / 第三节 神经性贪食 / 二、临床特征和评估
  sha256: d7fe00559ed110be9ea9e89b28d9547a7dbeeedc68cfd485c0bbef2d40dde2ad
nhc-mental2020-0285:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第十二章 睡眠障碍 / 第一节 概述 / 三、临床特征与评估
  sha256: 1c778262c60bb54085f65313c09af3183f2c340ec6d39b40ae9d002134b6e163
nhc-mental2020-0372:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第十四章 神经发育障碍 / 第一节 绪论 / 三、临床特征与评估
  sha256: 3a86e45ca31820ba224e771d20b470c5e1703d057513a503ecba96ade749b94f
nhc-mental2020-0378:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第十四章 神经发育障碍 / 第一节 绪论 / 三、临床特征与评估
  sha256: bfafe3310a3aa553b0a5297bfb1d2468b55301a1a56f0fc39a04afc661de930b
nhc-mental2020-0384:
  title: 精神障碍诊疗规范（2020年版）
  issuer: 国家卫生健康委员会办公厅
  year: 2020
  clause: 第十四章 神经发育障碍 / 第一节 绪论 / 三、临床特征与评估
  sha256: 84f85d4c5dcf1eaab57da80f56100af55a748fc4b592172e92fd3b002c9c519f
